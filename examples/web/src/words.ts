// Turning the library's names and numbers into words for the screen.

import type { CardrulesError, ClaimKind, Game } from "cardrules";

import { cardrules } from "./library";

export function title(game: Game): string {
  return cardrules.gameInfo(game).title.replace("'", "’");
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "two_player_reverse" as "Two player reverse". */
export function label(name: string): string {
  return capital(name.replaceAll("_", " ").replace(/\buno\b/, "UNO"));
}

const KINDS: Partial<Record<ClaimKind, string>> = {
  single: "high card",
  three: "three of a kind",
  four: "four of a kind",
  many: "five or more of a kind",
};

export function kindWords(kind: ClaimKind): string {
  return KINDS[kind] ?? kind.replace("_", " ");
}

/** An error's message without its place, which is in a text that the person never saw. */
export function reasonOf(error: CardrulesError): string {
  return error.message.replace(/^line \d+, column \d+: /, "");
}

/** Text that may run from right to left, fenced off so that it cannot reorder its sentence. */
export function isolated(text: string): string {
  return /^[\p{ASCII}\p{Script=Latin}]*$/u.test(text) ? text : `\u2068${text}\u2069`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** For places at a table, which are fewer than 21. */
export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

/** Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance < 1 && chance > 0.99) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

export function rankLetter(rank: number): string {
  return ["J", "Q", "K", "A"][rank - 11] ?? String(rank);
}

export function joined(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

const WHO: Record<string, string> = {
  self: "the player",
  next: "the next seat",
  target: "a chosen seat",
  others: "everyone else",
  fewest: "whoever has fewest",
};

const STEPS: Record<string, string> = {
  draw: "WHO draws N",
  show: "WHO shows its hand",
  dare: "WHO is dared, or draws N",
  swap: "swap hands with a chosen seat",
  rotate: "every hand moves on a seat",
  shuffle: "shuffle all hands together",
  reverse: "reverse the direction",
  skip: "skip the next seat",
  again: "play again",
};

/** An item of a list option, such as "draw:others:2". Without its number, it trails off. */
export function itemWords(item: string): string {
  const [verb = "", who = "", count = "N"] = item.split(":");
  const words = STEPS[verb]?.replace("N", count === "N" ? "…" : count);
  return label(words?.replace("WHO", WHO[who] ?? who) ?? item);
}
