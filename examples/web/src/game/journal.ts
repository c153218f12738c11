// The log and the score sheet, written from the events that the person saw.

import type { EventKind, GameEvent } from "cardrules";

import { cardrules } from "../library";

export interface Line {
  /** Counts up, and outlasts the dropping of old lines. */
  readonly id: number;
  readonly text: string;
  readonly seat: number | null;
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
  "face",
  "exposed",
  "safe",
  "pending",
  "turn",
]);

/** The sentences about one move, each under the first event that it tells. */
export function sentencesOf(events: readonly GameEvent[], names: readonly string[]) {
  const spoken = events.filter((event) => !UNSPOKEN.has(event.kind));
  return new Map(cardrules.narrate(spoken, names).map((told) => [told.events[0], told.text]));
}

export function record(journal: Journal, event: GameEvent, text: string | undefined): Journal {
  const lines = text === undefined ? journal.lines : withLine(journal.lines, text, event.seat);
  return { lines, rounds: withEntry(journal.rounds, event) };
}

/** Version 1.0.0 stored a run of equal lines as one, with the number of `times`. */
export function unfolded(stored: readonly (Line & { times?: number })[]): readonly Line[] {
  let lines: readonly Line[] = [];
  for (const { text, seat, times = 1 } of stored) {
    for (let n = 0; n < Math.min(times, MAX_LINES); n++) lines = withLine(lines, text, seat);
  }
  return lines;
}

function withLine(lines: readonly Line[], text: string, seat: number | null) {
  return [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text, seat }].slice(-MAX_LINES);
}

function withEntry(rounds: readonly SheetRound[], event: GameEvent) {
  if (event.kind === "round") return [...rounds, { number: event.value, entries: [] }];
  const last = rounds.at(-1);
  if (event.kind !== "scored" || event.seat === null || !last) return rounds;
  const entry = { seat: event.seat, total: event.value, change: event.change };
  return rounds.with(-1, { ...last, entries: [...last.entries, entry] });
}
