// Scoring UNO that is played with real cards.

import { CR } from "./abi.js";
import { items, natural, perSeat } from "./arguments.js";
import type { Card, Cards } from "./card.js";
import { CardrulesError } from "./errors.js";
import { Frame, INT_BYTES } from "./frame.js";
import { seatsIn } from "./names.js";
import { c, readInt } from "./native.js";
import { optionTable } from "./options.js";
import { Rules, type RulesLike } from "./rules.js";
import { errorOf } from "./status.js";

/** The cards left in a hand, or their points; null for a seat that has left the match. */
export type HandLeft = Cards | number | null;

/** The scores after a round. */
export interface ScoreSheet {
  readonly scores: number[];
  /** The seats that have won the match; none while it goes on. */
  readonly winners: number[];
}

function points(cards: readonly Card[]): number {
  return Frame.open((frame) => {
    const list = frame.ints(cards.map((card) => card.number));
    return frame.int((out) => c.cr_uno_points(list, cards.length, out));
  });
}

/** @internal */
export function unoPoints(cards: Cards): number {
  const refusals: CardrulesError[] = [];
  for (const deck of optionTable("uno").find(({ name }) => name === "deck")?.choices ?? []) {
    try {
      return points(Rules.read("uno", { deck }).cards(cards));
    } catch (error) {
      if (!(error instanceof CardrulesError)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0] ?? errorOf(CR.ERR_RANGE);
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
  if (rules.game !== "uno") throw errorOf(CR.ERR_WRONG_GAME);
  const seat = natural("wentOut", wentOut);
  perSeat("scores", before, rules.players);
  const worth = perSeat("hands", hands, rules.players).map((hand) => {
    if (hand === null) return CR.UNO_SEAT_LEFT;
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
