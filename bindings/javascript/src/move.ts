import { ENUMS, STRUCTS } from "./abi.js";
import { Card } from "./card.js";
import type { Frame } from "./frame.js";
import { Named } from "./named.js";
import type { ClaimKind, Color, Game, MoveKind, Suit } from "./enums.js";
import { nameOf, nameOrNull, orNull } from "./names.js";
import { c } from "./native.js";

/** As much of its rules as gives a move's number a meaning. */
interface Numbering {
  readonly game: Game;
  call<T>(use: (frame: Frame, rules: number) => T): T;
}

/** A claim of Liar's Poker, taken apart. */
export interface Claim {
  readonly kind: ClaimKind;
  /** How many cards it names. */
  readonly size: number;
  /** The only rank, the high pair, the three, or the top of a run; null for a flush. */
  readonly rank: number | null;
  /** The low pair, the pair, or the foot of a run: the ace in A-5. */
  readonly secondRank: number | null;
  readonly suit: Suit | null;
}

/**
 * One decision by one seat. Equal moves of equal rules are the same object.
 * What does not apply to its kind is null.
 */
export class Move extends Named {
  readonly kind: MoveKind;
  /** The card played. */
  readonly card: Card | null;
  /** The colour named. */
  readonly color: Color | null;
  /** The seat named as target, or caught. */
  readonly seat: number | null;
  /** The place picked in the fan. */
  readonly place: number | null;
  readonly claim: Claim | null;
  readonly #rules: Numbering;

  /** @internal */
  constructor(rules: Numbering, number: number) {
    super(number, (style) =>
      rules.call((frame, self) =>
        frame.text((...out) => c.cr_move_format(self, number, style, ...out)),
      ),
    );
    const info = rules.call((frame, self) =>
      frame.struct(STRUCTS.move_info, (out) => c.cr_move_describe(self, number, out)),
    );
    this.kind = nameOf(ENUMS.MoveKind, info.kind);
    this.card = Card.orNull(rules.game, info.card);
    this.color = nameOrNull(ENUMS.Color, info.color);
    this.seat = orNull(info.seat);
    this.place = orNull(info.place);
    this.claim =
      this.kind === "claim" ? rules.call((frame, self) => readClaim(frame, self, number)) : null;
    this.#rules = rules;
    Object.freeze(this);
  }

  /** @internal */
  static belongs(move: unknown, rules: Numbering): move is Move {
    return move instanceof Move && #rules in move && move.#rules === rules;
  }
}

function readClaim(frame: Frame, rules: number, number: number): Claim {
  const info = frame.struct(STRUCTS.claim_info, (out) => c.cr_claim_describe(rules, number, out));
  return Object.freeze({
    kind: nameOf(ENUMS.ClaimKind, info.kind),
    size: info.cards,
    rank: orNull(info.rank),
    secondRank: orNull(info.second_rank),
    suit: nameOrNull(ENUMS.Suit, info.suit),
  });
}

/** A move, its number or its text; or, in UNO, the card to play. */
export type MoveLike = Move | Card | number | string;

/** A move with the seat that made it. */
export interface SeatMove {
  readonly seat: number;
  readonly move: Move;
}
