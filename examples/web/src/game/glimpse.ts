// What the person gets one look at, since no view remembers it: a hand that was shown to them, and
// how a challenge of theirs, or against them, came out.

import type { GameEvent, State } from "cardrules";

import { cardrules } from "../library";
import { ME } from "./setup";

export interface Glimpse {
  readonly title: string;
  readonly sentences: readonly string[];
  /** Each card is given by its text, so that it can be stored. */
  readonly cards: readonly { readonly seat: number; readonly card: string }[];
}

function outcome(before: State, events: readonly GameEvent[], names: readonly string[]) {
  const verdict = events.find((event) => event.kind === "verdict");
  if (before.family !== "uno" || (verdict?.seat !== ME && verdict?.other !== ME)) return null;
  const name = (seat: number | null) => names[seat ?? -1] ?? "";
  const [color, card] = [before.priorColor ?? "", before.top?.english ?? ""];
  const why = verdict.value
    ? `could have played ${color} instead, so the ${card} was a bluff`
    : `had no ${color} card to play instead, so the ${card} was fair`;
  const penalty = events.filter((event) => event.kind === "drew");
  return {
    title: `${name(verdict.other)} won the challenge`,
    sentences: [
      `${name(before.player)} ${why}.`,
      ...cardrules.narrate(penalty, names).map(({ text }) => text),
    ],
  };
}

/** `before` is the person's view ahead of the move that brought the events. */
export function glimpseOf(
  before: State,
  events: readonly GameEvent[],
  names: readonly string[],
): Glimpse | null {
  const cards = events.flatMap(({ kind, seat, other, card }) =>
    kind === "shown" && other === ME && seat !== null && card ? [{ seat, card: card.text }] : [],
  );
  const told = outcome(before, events, names);
  if (told) return { ...told, cards };
  return cards.length > 0 ? { title: "For your eyes only", sentences: [], cards } : null;
}
