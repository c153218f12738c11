// Making a move while saying, a card at a time, what is drawn.

import { CR, STRUCTS } from "./abi.js";
import { items, natural, viewerNumber } from "./arguments.js";
import { Card } from "./card.js";
import { type GameEvent, readEvent } from "./event.js";
import { type Frame, readStruct } from "./frame.js";
import { c } from "./native.js";
import type { Rules } from "./rules.js";
import { check, errorOf } from "./status.js";

/** A card that can come next. Its chance is its share of all the `copies` listed. Since 1.1. */
export interface Outcome {
  readonly number: number;
  /** Of two faces, the one that is in play when a round starts. */
  readonly card: Card;
  readonly back: Card | null;
  readonly copies: number;
}

/** How many cards at the top and at the bottom of the pile keep their places. Since 1.1. */
export type Settled = readonly [top: number, bottom: number];

/** @internal */
interface Start<State> {
  readonly rules: Rules;
  readonly seat: number;
  readonly move: number;
  readonly settled: Settled;
  /** Runs `use` on a scratch copy of the state before the move. */
  readonly call: <T>(use: (frame: Frame, self: number) => T) => T;
  readonly read: (pointer: number) => State;
}

type Head = [self: number, settled: number, seat: number, move: number, at: number, count: number];

/** @internal */
export function settledOf(value: unknown = [0, 0]): Settled {
  const [top, bottom] = items("settled", value, 2);
  return [natural("settled", top), natural("settled", bottom)];
}

/** A move under way, whose cards you choose in place of the shuffle. It never changes. Since 1.1. */
export class Chance<State> {
  /** The cards that can come next, in number order; none once the move has all it needs. */
  readonly outcomes: readonly Outcome[];
  readonly #start: Start<State>;
  readonly #chosen: readonly number[];

  /** @internal */
  constructor(start: Start<State>, chosen: readonly number[] = []) {
    this.#start = start;
    this.#chosen = chosen;
    const { game } = start.rules;
    const read = (pointer: number): Outcome => {
      const { number, card, back, copies } = readStruct(STRUCTS.outcome, pointer);
      return { number, card: Card.of(game, card), back: Card.orNull(game, back), copies };
    };
    this.outcomes = this.#call((frame, head) =>
      frame.list(STRUCTS.outcome.bytes, read, (...out) => c.cr_chance_outcomes(...head, ...out)),
    );
    Object.freeze(this);
  }

  /** The move after the outcome with this `number` has come. */
  choose(number: number): Chance<State> {
    const chosen = natural("number", number);
    if (this.outcomes.length === 0) {
      throw errorOf(CR.ERR_TOO_MANY_CARDS, "the move takes no more cards");
    }
    if (!this.outcomes.some((outcome) => outcome.number === chosen)) {
      throw errorOf(CR.ERR_NO_SUCH_CARD, `outcome ${number} cannot come next`);
    }
    return new Chance(this.#start, [...this.#chosen, chosen]);
  }

  /** The state after the move, and what to give as `settled` with the next one. */
  finish(): { state: State; settled: Settled } {
    this.#requireCards();
    return this.#call((_, head) => {
      const [self, settled] = head;
      check(c.cr_chance_apply(...head, self));
      const { top, bottom } = readStruct(STRUCTS.settled, settled);
      return { state: this.#start.read(self), settled: [top, bottom] };
    });
  }

  /** What the move brings about, as `viewer` sees it. */
  events(viewer: number | "spectator" | "all_seeing"): GameEvent[] {
    const seer = viewerNumber(viewer);
    this.#requireCards();
    return this.#call((frame, head) =>
      frame.list(
        STRUCTS.event.bytes,
        (event) => readEvent(this.#start.rules, event),
        (...out) => c.cr_chance_events(...head, seer, ...out),
      ),
    );
  }

  #requireCards(): void {
    if (this.outcomes.length > 0) throw errorOf(CR.ERR_HIDDEN, "the move needs another card");
  }

  #call<T>(use: (frame: Frame, head: Head) => T): T {
    const { call, settled, seat, move } = this.#start;
    const chosen = this.#chosen;
    return call((frame, self) =>
      use(frame, [self, frame.ints(settled), seat, move, frame.ints(chosen), chosen.length]),
    );
  }
}
