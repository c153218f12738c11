// What a person chooses before a match.

import { type Card, CardrulesError, type Game, type OptionValue, type Rules } from "cardrules";

import { cardrules } from "../library";
import { isolated } from "../words";
import { isBot, usualBot } from "./bots";

/** The person's seat. */
export const ME = 0;

/** How long everything takes, as a multiple. */
export const PACES = { relaxed: 1.5, normal: 1, quick: 0.35 };
export type Pace = keyof typeof PACES;

export const MAX_NAME = 16;
export const MAX_DARE = 140;

export interface Setup {
  readonly game: Game;
  readonly options: Readonly<Record<string, OptionValue>>;
  /** By seat. A seat without a name or a bot has the usual one. */
  readonly names: Readonly<Record<number, string>>;
  readonly bots: Readonly<Record<number, string>>;
  /** The words on each custom card, by its option. The library never sees them. */
  readonly dares: Readonly<Record<string, string>>;
  readonly pace: Pace;
}

const NAMES =
  "You Otter Magpie Fox Heron Badger Lynx Wren Newt Stoat Crane Toad Vole Kite Pike Egret";

export function defaultSetup(game: Game): Setup {
  // A call that must follow the card is a race, which is hard on a newcomer.
  const options: Setup["options"] = cardrules.options(game).uno_call ? { uno_call: "early" } : {};
  return { game, options, names: {}, bots: {}, dares: {}, pace: "normal" };
}

export function rulesOf(setup: Setup): Rules {
  return cardrules.rules(setup.game, setup.options);
}

/** Why the options make no rules; null if they do. */
export function faultOf(setup: Setup): CardrulesError | null {
  try {
    rulesOf(setup);
    return null;
  } catch (error) {
    if (error instanceof CardrulesError) return error;
    throw error;
  }
}

export function usualName(seat: number): string {
  return NAMES.split(" ")[seat] ?? `Seat ${seat}`;
}

export function seatNames(setup: Setup, players: number): string[] {
  return Array.from({ length: players }, (_, seat) => {
    const typed = (setup.names[seat] ?? "").replace(/\p{Cc}/gu, "").trim();
    return isolated(typed.slice(0, MAX_NAME)) || usualName(seat);
  });
}

export function botAt(setup: Setup, seat: number): string {
  const chosen = setup.bots[seat] ?? "";
  return isBot(setup.game, chosen) ? chosen : usualBot(setup.game);
}

/** The option that holds a custom card's steps; "" for any other card. */
export function customOption(card: Card | null): string {
  return card?.symbol === "custom" ? `custom${card.figure ?? ""}` : "";
}
