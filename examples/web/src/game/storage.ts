// What survives a reload.

import type { Game } from "cardrules";

import { type Journal, unfolded } from "./journal";
import { defaultSetup, PACES, rulesOf, type Setup } from "./setup";

export interface StoredMatch {
  readonly save: string;
  readonly setup: Setup;
  readonly journal: Journal;
}

const PREFIX = "cardrules.";

function read(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** False if the browser refuses, as it may when storage is blocked or full. */
function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const isText = (value: unknown) => typeof value === "string";

function checkedSetup(setup: Setup): Setup {
  const texts = [setup.names, setup.bots, setup.dares].flatMap((part) => Object.values(part));
  if (!texts.every(isText) || !Object.hasOwn(PACES, setup.pace)) {
    throw new Error("its settings are damaged");
  }
  rulesOf(setup);
  return setup;
}

/** Throws if there is a match that cannot be read, and leaves it where it is. */
export function storedMatch(): StoredMatch | null {
  const text = read("match");
  if (text === null) return null;
  const { save, setup, journal } = JSON.parse(text) as StoredMatch;
  const whole =
    journal.lines.every((line) => isText(line.text)) &&
    journal.rounds.every((round) => Array.isArray(round.entries));
  if (!whole) throw new Error("its score sheet is damaged");
  return {
    save,
    setup: checkedSetup(setup),
    journal: { ...journal, lines: unfolded(journal.lines) },
  };
}

export function storeMatch(match: StoredMatch): boolean {
  return write("match", match);
}

/** Calls `changed` whenever another tab stores a match, until the function returned is called. */
export function onMatchChangedElsewhere(changed: () => void): () => void {
  const listener = ({ key }: StorageEvent) => {
    if (key === `${PREFIX}match`) changed();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** The settings last used for a game, or else its defaults. */
export function storedSetup(game: Game): Setup {
  try {
    return checkedSetup({ ...(JSON.parse(read(game) ?? "") as Setup), game });
  } catch {
    return defaultSetup(game);
  }
}

export function storeSetup(setup: Setup): void {
  write(setup.game, setup);
}
