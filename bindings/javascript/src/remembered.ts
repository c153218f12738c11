// What can be read from a seat's memory.

import { CR, ENUMS, STRUCTS } from "./abi.js";
import { natural, wrongType } from "./arguments.js";
import { Card } from "./card.js";
import type { Color } from "./enums.js";
import { Frame, INT_BYTES, readStruct } from "./frame.js";
import type { Family } from "./games.js";
import type { Move } from "./move.js";
import { orNull } from "./names.js";
import { c, memory, readInt, writeInt } from "./native.js";
import type { Rules } from "./rules.js";
import { check, errorOf } from "./status.js";

/** How a challenge in Liar's Poker came out. Since 1.1. */
export interface Showdown {
  readonly claim: Move;
  readonly maker: number;
  readonly challenger: number;
  readonly loser: number | null;
  readonly hands: Card[][];
  readonly common: Card[];
  /** Each seat's latest claim of that round, or null if it made none. */
  readonly claimed: (Move | null)[];
}

/** The queries of a `Memory`. Those of another family of games throw. Since 1.1. */
export abstract class Remembered {
  readonly rules: Rules;
  /**
   * A 256-bit digest of all that the seat has seen, in hex, and the same on every platform. Two
   * memories have the same key when they have seen the same things. Any others differ, unless the
   * digests collide by chance.
   */
  readonly key: string;
  readonly #bytes: Uint8Array;

  /** @internal */
  constructor(frame: Frame, rules: Rules, pointer: number) {
    this.rules = rules;
    this.key = frame.text((...out) => c.cr_memory_key(pointer, ...out));
    this.#bytes = memory().slice(pointer, pointer + c.cr_memory_size());
    Object.freeze(this);
  }

  /** Whose memory it is. */
  get viewer(): number | "spectator" {
    const viewer = this.call((_, self) => c.cr_memory_viewer(self));
    return viewer === CR.SPECTATOR ? "spectator" : viewer;
  }

  /** The cards that a seat is certain to hold, and then a hidden card for each of the rest. */
  hand(seat: number): Card[] {
    return this.#cards(c.cr_memory_hand, natural("seat", seat));
  }

  /** UNO: the top card when a seat last chose to draw in this round. It follows the hand. */
  drewOn(seat: number): Card | null {
    const holder = this.#seat("uno", seat);
    const card = this.call((_, self) => c.cr_uno_drew_on(self, holder));
    return Card.orNull(this.rules.game, card);
  }

  /**
   * UNO: for each colour that a seat has drawn on, how many of its cards it held then. Those cards
   * are probably not of that colour. Each count is a lower bound, and one of 0 is left out.
   */
  heldSinceDrawing(seat: number): Partial<Record<Color, number>> {
    const holder = this.#seat("uno", seat);
    const counts = this.call((_, self) =>
      Object.entries(ENUMS.Color).map(
        ([color, code]) => [color, c.cr_uno_held_since_drawing(self, holder, code)] as const,
      ),
    );
    return Object.fromEntries(counts.filter(([, count]) => count > 0));
  }

  /** Liar's Poker: a seat's latest claim of this round. */
  claimed(seat: number): Move | null {
    const maker = this.#seat("liars_poker", seat);
    return this.#claim(this.call((_, self) => c.cr_poker_claimed(self, maker)));
  }

  /** Liar's Poker: the last showdown, which is kept through later deals. */
  get lastShowdown(): Showdown | null {
    const seats = Array.from({ length: this.rules.players }, (_, seat) => seat);
    return this.call((frame, self) => {
      const { bytes, fields } = STRUCTS.showdown;
      const struct = frame.allocate(bytes);
      writeInt(struct + fields.size, bytes);
      check(c.cr_poker_last_showdown(self, struct));
      const { claim, maker, challenger, loser } = readStruct(STRUCTS.showdown, struct);
      if (claim === CR.MOVE_NONE) return null;
      return {
        claim: this.rules.moveOf(claim),
        maker,
        challenger,
        loser: orNull(loser),
        hands: seats.map((seat) => this.#cards(c.cr_poker_last_shown, seat)),
        common: this.#cards(c.cr_poker_last_shown, CR.SEAT_NONE),
        claimed: seats.map((seat) =>
          this.#claim(readInt(struct + fields.claimed + seat * INT_BYTES)),
        ),
      };
    });
  }

  /** @internal */
  static isOne(given: unknown): given is Remembered {
    return given instanceof Remembered && #bytes in given;
  }

  /**
   * Copies a caller's memory into a frame.
   * @internal
   */
  static write(frame: Frame, given: unknown): number {
    if (Remembered.isOne(given)) return frame.bytes(given.#bytes);
    throw wrongType("memory", "a memory", given);
  }

  /** @internal */
  protected call<T>(use: (frame: Frame, self: number) => T): T {
    return Frame.open((frame) => use(frame, frame.bytes(this.#bytes)));
  }

  #seat(family: Family, given: number): number {
    const seat = natural("seat", given);
    if (this.rules.family !== family) throw errorOf(CR.ERR_WRONG_GAME);
    if (seat >= this.rules.players) throw errorOf(CR.ERR_NO_SUCH_SEAT);
    return seat;
  }

  #claim(number: number): Move | null {
    return number === CR.MOVE_NONE ? null : this.rules.moveOf(number);
  }

  #cards(list: typeof c.cr_memory_hand, seat: number): Card[] {
    return this.rules.cardsOf(
      this.call((frame, self) => frame.intList((...out) => list(self, seat, ...out))),
    );
  }
}
