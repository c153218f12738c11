// The log and the score sheet, written from the events that the person saw.

import type { EventKind, GameEvent } from "cardrules";

export interface Line {
  /** Counts up, and outlasts the dropping of old lines. */
  readonly id: number;
  readonly text: string;
  readonly seat: number | null;
  readonly times: number;
}

/** A change of one seat's score or count. */
export interface Entry {
  readonly seat: number;
  readonly total: number;
  readonly change: number;
}

export interface SheetRound {
  readonly number: number;
  readonly entries: readonly Entry[];
}

export interface Journal {
  readonly lines: readonly Line[];
  readonly rounds: readonly SheetRound[];
}

export const EMPTY_JOURNAL: Journal = { lines: [], rounds: [] };

const MAX_LINES = 80;
const UNSPOKEN = new Set<EventKind>([
  "dealt",
  "received",
  "shown",
  "exposed",
  "safe",
  "pending",
  "turn",
]);

export function record(journal: Journal, event: GameEvent, names: readonly string[]): Journal {
  return { lines: withLine(journal.lines, event, names), rounds: withEntry(journal.rounds, event) };
}

function withLine(lines: readonly Line[], event: GameEvent, names: readonly string[]) {
  if (UNSPOKEN.has(event.kind)) return lines;
  // "You" takes a capital only at the start of a sentence.
  const text = event
    .sentence(names.map((name) => (name === "You" ? "you" : name)))
    .replace(/^you /, "You ");
  const last = lines.at(-1);
  if (last?.text === text && last.seat === event.seat) {
    return lines.with(-1, { ...last, times: last.times + 1 });
  }
  const line = { id: (last?.id ?? 0) + 1, text, seat: event.seat, times: 1 };
  return [...lines, line].slice(-MAX_LINES);
}

function withEntry(rounds: readonly SheetRound[], event: GameEvent) {
  if (event.kind === "round") return [...rounds, { number: event.value, entries: [] }];
  const last = rounds.at(-1);
  if (event.kind !== "scored" || event.seat === null || !last) return rounds;
  const entry = { seat: event.seat, total: event.value, change: event.change };
  return rounds.with(-1, { ...last, entries: [...last.entries, entry] });
}
