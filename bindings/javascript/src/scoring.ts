// Scoring UNO that is played with real cards.

import { CR } from "./abi.js";
import { items, natural, perSeat } from "./arguments.js";
import type { Card, Cards } from "./card.js";
import { Deck } from "./deck.js";
import { INT_BYTES } from "./frame.js";
import { seatsIn } from "./names.js";
import { c, readInt } from "./native.js";
import { Rules, type RulesLike } from "./rules.js";
import { errorOf } from "./status.js";

/**
 * The cards left in a hand, or their points; null for a seat that has left the match. Since 1.1 it
 * may be the text "knocked_out", for a seat that UNO No Mercy knocked out of the round.
 */
export type HandLeft = Cards | number | null;

/** The scores after a round. */
export interface ScoreSheet {
  readonly scores: number[];
  /** The seats that have won the match; none while it goes on. */
  readonly winners: number[];
}

function points(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + (card.points ?? 0), 0);
}

function knockedOut(rules: Rules): number {
  if (!rules.options.mercy) throw errorOf(CR.ERR_RANGE, `${rules.text} knocks no seat out`);
  return CR.UNO_KNOCKED_OUT;
}

/** @internal */
export function unoPoints(rules: Rules, cards: Cards): number {
  if (rules.family !== "uno") throw errorOf(CR.ERR_WRONG_GAME);
  return points(new Deck(rules.game).cards(cards));
}

/** @internal */
export function unoScoreRound(
  scores: readonly number[],
  hands: readonly HandLeft[],
  wentOut: number,
  given: RulesLike | undefined,
): ScoreSheet {
  const before = items("scores", scores, CR.MAX_SEATS).map((score) => natural("a score", score));
  const rules =
    given === undefined ? Rules.read("uno", { players: before.length }) : Rules.read(given);
  if (rules.family !== "uno") throw errorOf(CR.ERR_WRONG_GAME);
  const seat = natural("wentOut", wentOut);
  perSeat("scores", before, rules.players);
  const worth = perSeat("hands", hands, rules.players).map((hand) => {
    if (hand === null) return CR.UNO_SEAT_LEFT;
    if (hand === "knocked_out") return knockedOut(rules);
    return typeof hand === "number" ? natural("points", hand) : points(rules.cards(hand as Cards));
  });
  return rules.call((frame, self) => {
    const [list, sheet] = [frame.ints(worth), frame.ints(before)];
    const winners = frame.int((out) => {
      const status = c.cr_uno_score_round(self, seat, list, sheet, rules.players, out);
      if (status !== CR.ERR_RANGE) return status;
      throw errorOf(status, "no match has such scores and hands; the one that went out is empty");
    });
    return {
      scores: before.map((_, index) => readInt(sheet + index * INT_BYTES)),
      winners: seatsIn(winners),
    };
  });
}
