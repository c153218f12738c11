import { STRUCTS } from "./abi.js";
import type { Card } from "./card.js";
import { DOUBLE_BYTES } from "./frame.js";
import type { SeatMove } from "./move.js";
import { orNull } from "./names.js";
import { c, readDouble } from "./native.js";
import { BaseState } from "./state.js";

/** A match of Liar's Poker, or a view of one. */
export class LiarsPokerState extends BaseState {
  get game(): "liars_poker" {
    return "liars_poker";
  }

  get family(): "liars_poker" {
    return "liars_poker";
  }

  /** The cards that each seat is due; 0 when it is out. */
  get counts(): number[] {
    return this.perSeat(c.cr_poker_count);
  }

  /** The common cards, in the order that they were turned up. Since 1.1. */
  get common(): Card[] {
    return this.rules.cardsOf(this.numbers(c.cr_poker_common));
  }

  /**
   * The cards that settled the last challenge, until the next deal. Pass them to `checkClaim` to
   * see why the claim held or failed. Since 1.1.
   */
  get showdownCards(): Card[] {
    return this.rules.cardsOf(this.numbers(c.cr_poker_showdown_cards));
  }

  /** This round's claims in order. They stay until the next deal. */
  get claims(): SeatMove[] {
    return this.call((frame, self) =>
      frame.list(
        STRUCTS.seat_move.bytes,
        (claim) => this.rules.seatMoveAt(claim),
        (...out) => c.cr_poker_claims(self, ...out),
      ),
    );
  }

  /** Who challenged the last claim, until the next deal. */
  get challenger(): number | null {
    return orNull(this.query(c.cr_poker_challenger));
  }

  /** Who lost the last challenge. */
  get loser(): number | null {
    return orNull(this.query(c.cr_poker_loser));
  }

  /** The chance of every claim, by move number, from the cards that this view sees. */
  odds(): number[] {
    return this.call((frame, self) =>
      frame.list(DOUBLE_BYTES, readDouble, (...out) => c.cr_poker_odds(self, ...out)),
    );
  }
}
