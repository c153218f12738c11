// What survives a reload. Every tab shares it, so a change is always made to what is stored now.

import type { Game } from "cardrules";

import { cardrules } from "../library";
import type { Glimpse } from "./glimpse";
import { type Journal, unfolded } from "./journal";
import { defaultSetup, PACES, rulesOf, type Setup } from "./setup";

export interface StoredMatch {
  readonly save: string;
  readonly setup: Setup;
  readonly journal: Journal;
  readonly glimpse: Glimpse | null;
  /** By seat. Version 1.0.0 stored none. */
  readonly memories?: readonly string[];
}

const PREFIX = "cardrules.";

/** What the browser refused to store. It lasts as long as the page does. */
const refused = new Map<string, string>();

function read(key: string): string | null {
  try {
    return refused.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** False if the browser refuses, as it may when storage is blocked or full. */
function write(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, text);
    return false;
  }
}

/** Calls `changed` whenever another tab stores this, until the function returned is called. */
export function onChangedElsewhere(what: Game | "match", changed: () => void): () => void {
  const listener = ({ key }: StorageEvent) => {
    if (key === PREFIX + what) changed();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

const isText = (value: unknown) => typeof value === "string";
const isPlain = (value: unknown) =>
  isText(value) || typeof value === "boolean" || Number.isInteger(value);

/** The options need not make rules yet: they may be half way through an edit. */
function checkedSetup(setup: Setup): Setup {
  const texts = [setup.names, setup.bots, setup.dares].flatMap((part) => Object.values(part));
  const known = cardrules.options(setup.game);
  const fits = ([name, value]: [string, unknown]) =>
    Object.hasOwn(known, name) && (Array.isArray(value) ? value.every(isText) : isPlain(value));
  const whole = texts.every(isText) && Object.entries(setup.options).every(fits);
  if (!whole || !Object.hasOwn(PACES, setup.pace)) throw new Error("its settings are damaged");
  return setup;
}

/** Throws if there is a match that cannot be read, and leaves it where it is. */
export function storedMatch(): StoredMatch | null {
  const text = read("match");
  if (text === null) return null;
  const match = { glimpse: null, ...(JSON.parse(text) as object) } as StoredMatch;
  const { setup, journal, glimpse } = match;
  const whole =
    journal.lines.every((line) => isText(line.text)) &&
    journal.rounds.every((round) => Array.isArray(round.entries));
  if (!whole) throw new Error("its score sheet is damaged");
  const rules = rulesOf(checkedSetup(setup));
  for (const { card } of glimpse?.cards ?? []) rules.card(card);
  if (glimpse && !glimpse.sentences.every(isText)) throw new Error("its shown hand is damaged");
  return { ...match, journal: { ...journal, lines: unfolded(journal.lines) } };
}

export function storeMatch(match: StoredMatch): boolean {
  return write("match", match);
}

/** Differs whenever the stored match does. */
export function matchStamp(): string | null {
  return read("match");
}

/** The settings last used for a game, or else its defaults. */
export function storedSetup(game: Game): Setup {
  try {
    return checkedSetup({ ...(JSON.parse(read(game) ?? "") as Setup), game });
  } catch {
    return defaultSetup(game);
  }
}

/** The part of the settings that is to change, given them as they stand. */
export type Edit = (setup: Setup) => Partial<Setup>;

function editMatch(game: Game, edit: Edit): void {
  try {
    const match = storedMatch();
    if (match?.setup.game !== game) return;
    const { setup } = match;
    storeMatch({ ...match, setup: { ...setup, ...edit(setup), options: setup.options } });
  } catch {
    // A match that cannot be read is left as it is, and the lobby says so.
  }
}

/** Whatever is not a rule also reaches a match of that game that is under way. */
export function editSetup(game: Game, edit: Edit): Setup {
  const old = storedSetup(game);
  const part = edit(old);
  write(game, { ...old, ...part });
  if (!part.options) editMatch(game, edit);
  return { ...old, ...part };
}
