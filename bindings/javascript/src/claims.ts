// Settling and weighing the claims of Liar's Poker without a match.

import { CR, ENUMS, STRUCTS } from "./abi.js";
import { natural } from "./arguments.js";
import { Card, type Cards } from "./card.js";
import { DOUBLE_BYTES, INT_BYTES, readStruct } from "./frame.js";
import type { Move, MoveLike } from "./move.js";
import type { Role, Suit } from "./enums.js";
import { nameOf, nameOrNull, orNull } from "./names.js";
import { c, readDouble, readInt } from "./native.js";
import type { Rules } from "./rules.js";
import { check, errorOf } from "./status.js";

/** What one card does for a claim. */
export interface ClaimPart {
  readonly role: Role;
  /** Null if it is missing. */
  readonly card: Card | null;
  /** The card's place among those given; null if it is missing. */
  readonly index: number | null;
  /** What is named; null where any will do. */
  readonly rank: number | null;
  readonly suit: Suit | null;
}

export interface Verdict {
  readonly claim: Move;
  readonly holds: boolean;
  /** One for each card named, and then the spare ones. */
  readonly parts: ClaimPart[];
}

function claimOf(rules: Rules, claim: MoveLike): Move {
  if (rules.family !== "liars_poker") throw errorOf(CR.ERR_WRONG_GAME);
  const move = rules.move(claim);
  if (move.claim === null) throw errorOf(CR.ERR_NO_SUCH_MOVE, `${move.text} is not a claim`);
  return move;
}

/** @internal */
export function checkClaim(rules: Rules, claim: MoveLike, cards: Cards): Verdict {
  const move = claimOf(rules, claim);
  const table = rules.cards(cards).map((card) => card.number);
  return rules.call((frame, self) => {
    const [list, holds] = [frame.ints(table), frame.allocate(INT_BYTES)];
    const parts = frame.list(
      STRUCTS.claim_part.bytes,
      (part) => readPart(rules, part),
      (...out) => c.cr_claim_check(self, move.number, list, table.length, holds, ...out),
    );
    return { claim: move, holds: readInt(holds) === 1, parts };
  });
}

function readPart(rules: Rules, pointer: number): ClaimPart {
  const { role, card, index, rank, suit } = readStruct(STRUCTS.claim_part, pointer);
  return {
    role: nameOf(ENUMS.Role, role),
    card: Card.orNull(rules.game, card),
    index: orNull(index),
    rank: orNull(rank),
    suit: nameOrNull(ENUMS.Suit, suit),
  };
}

/** @internal */
export function claimOdds(rules: Rules, claim: MoveLike, known: Cards, unknown: number): number {
  const { number } = claimOf(rules, claim);
  const seen = rules.cards(known).map((card) => card.number);
  const unseen = natural("unknown", unknown);
  return rules.call((frame, self) => {
    const odds = frame.allocate(DOUBLE_BYTES);
    check(c.cr_claim_odds(self, number, frame.ints(seen), seen.length, unseen, odds));
    return readDouble(odds);
  });
}

/** @internal */
export function compareClaims(rules: Rules, a: MoveLike, b: MoveLike): number {
  const [first, second] = [claimOf(rules, a).number, claimOf(rules, b).number];
  return rules.call((frame, self) =>
    frame.int((out) => c.cr_claim_compare(self, first, second, out)),
  );
}
