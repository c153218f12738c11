import { CR, ENUMS, STRUCTS } from "./abi.js";
import { mover, natural, plainText, settings, viewerNumber, wrongType } from "./arguments.js";
import { checkBot } from "./bots.js";
import type { Card } from "./card.js";
import { Chance, type Settled, settledOf } from "./chance.js";
import { IllegalMove } from "./errors.js";
import { type GameEvent, readEvent } from "./event.js";
import { DOUBLE_BYTES, Frame, NULL } from "./frame.js";
import type { Family } from "./games.js";
import type { Move, MoveLike } from "./move.js";
import type { Game, Phase } from "./enums.js";
import { nameOf, nameOrNull, orNull, seatsIn } from "./names.js";
import { c, readDouble, readState } from "./native.js";
import { Remembered } from "./remembered.js";
import type { Rules } from "./rules.js";
import { type Seed, writeSeed } from "./seed.js";
import { check, errorOf, statusMessage } from "./status.js";

/** A seat; "spectator", who sees no hand; or "all_seeing". */
export type Viewer = number | "spectator" | "all_seeing";

// Deep comparisons see only own properties. Without this one, all states would pass for equal.
const SAVE = Symbol("save");
const SAVE_PROPERTY = {
  enumerable: true,
  get(this: BaseState): string {
    return this.dumps();
  },
};

/**
 * A match at one moment, or one seat's view of it. It never changes, and needs no freeing.
 * Where a seat that moves is left out, it is the seat on turn.
 */
export abstract class BaseState {
  abstract get game(): Game;
  /** Which properties it has: "uno" for every edition of UNO. Since 1.1. */
  abstract get family(): Family;
  readonly rules: Rules;
  readonly #bytes: Uint8Array;

  /** @internal */
  constructor(rules: Rules, pointer: number) {
    this.rules = rules;
    this.#bytes = readState(pointer);
    Object.freeze(Object.defineProperty(this, SAVE, SAVE_PROPERTY));
  }

  get players(): number {
    return this.rules.players;
  }

  get phase(): Phase {
    return nameOf(ENUMS.Phase, this.query(c.cr_state_phase));
  }

  /** The seat that the game waits for; null when it is over. */
  get turn(): number | null {
    return orNull(this.query(c.cr_state_turn));
  }

  /** Who dealt; in phase "deal", who deals next, or null before the cut. */
  get dealer(): number | null {
    return orNull(this.query(c.cr_state_dealer));
  }

  /** The deals made so far. */
  get round(): number {
    return this.query(c.cr_state_round);
  }

  get isOver(): boolean {
    return this.phase === "over";
  }

  /** None until the match is over. */
  get winners(): number[] {
    return seatsIn(this.query(c.cr_state_winners));
  }

  /** Each seat's place, from 1. It is null until the match is over. Since 1.1. */
  get places(): number[] | null {
    return this.isOver ? this.perSeat(c.cr_state_place) : null;
  }

  /** The seats that are out, in the order they went. */
  get out(): number[] {
    return this.numbers(c.cr_state_out);
  }

  /** How many cards each seat holds. Every view knows. */
  get handSizes(): number[] {
    return this.perSeat(c.cr_state_hand_size);
  }

  get drawSize(): number {
    return this.query(c.cr_state_draw_size);
  }

  /** Whose view it is; "all_seeing" for a full state. */
  get viewer(): Viewer {
    const viewer = this.query(c.cr_state_viewer);
    return nameOrNull(ENUMS.Viewer, viewer) ?? viewer;
  }

  /** The seats that have a legal move, in asking order. It can betray a card, so a view throws. */
  seatsToMove(): number[] {
    return this.numbers(c.cr_seats_to_move);
  }

  /** Whom a driver with no clock asks, in order. Each but the last may wait. */
  seatsToAsk(): number[] {
    return this.numbers(c.cr_seats_to_ask);
  }

  /**
   * The moves to offer the seat at `index` in `seatsToAsk()`; if none, skip it. They are its legal
   * moves, but a seat on turn that is asked ahead of the others may only call. A view answers only
   * for its own seat. Since 1.1.
   */
  askedMoves(index: number): Move[] {
    const place = natural("index", index);
    const numbers = this.numbers((self, ...out) => c.cr_asked_moves(self, place, ...out));
    return numbers.map((number) => this.rules.moveOf(number));
  }

  /** A seat's score, in any game. In Liar's Poker that is its count. Since 1.1. */
  score(seat: number): number {
    const score = this.perSeat(c.cr_state_score)[natural("seat", seat)];
    if (score === undefined) throw errorOf(CR.ERR_NO_SUCH_SEAT);
    return score;
  }

  /** A seat's cards, in number order. A view throws unless it sees them all. */
  hand(seat: number): Card[] {
    const holder = natural("seat", seat);
    return this.rules.cardsOf(
      this.numbers((self, ...out) => c.cr_state_hand(self, holder, ...out)),
    );
  }

  /** In number order. A view answers only for its own seat. */
  legalMoves(seat?: number): Move[] {
    const actor = mover(seat);
    const numbers = this.numbers((self, ...out) => c.cr_legal_moves(self, actor, ...out));
    return numbers.map((number) => this.rules.moveOf(number));
  }

  /** Throws what `apply` would for an illegal move. A view answers only for its own seat. */
  checkMove(move: MoveLike, seat?: number): void {
    const parsed = this.rules.move(move);
    const actor = mover(seat);
    check(
      naming(
        parsed,
        this.query((self) => c.cr_check_move(self, actor, parsed.number)),
      ),
    );
  }

  /** Whether the rules allow a move now. Text that names no move throws `ParseError`. */
  isLegal(move: MoveLike, seat?: number): boolean {
    try {
      this.checkMove(move, seat);
      return true;
    } catch (error) {
      if (error instanceof IllegalMove) return false;
      throw error;
    }
  }

  /** The state after a move. A view throws. */
  apply(move: MoveLike, seat?: number): this {
    const parsed = this.rules.move(move);
    const actor = mover(seat);
    return this.derive((_, self) => {
      check(naming(parsed, c.cr_apply(self, actor, parsed.number, self)));
    });
  }

  /**
   * What a move would bring about, in order, as `viewer` would see it. It tells what the move
   * would turn up, so pass it on only once the move is made. A view throws.
   */
  events(move: MoveLike, options: { viewer: Viewer; seat?: number }): GameEvent[] {
    const parsed = this.rules.move(move);
    const given = settings(options, ["viewer", "seat"]);
    const [actor, viewer] = [mover(given.seat), viewerNumber(given.viewer)];
    return this.call((frame, self) =>
      frame.list(
        STRUCTS.event.bytes,
        (event) => readEvent(this.rules, event),
        (...out) => naming(parsed, c.cr_move_events(self, actor, parsed.number, viewer, ...out)),
      ),
    );
  }

  /** Starts a move whose cards you choose in place of the shuffle. A view throws. Since 1.1. */
  chance(move: MoveLike, options: { seat?: number; settled?: Settled } = {}): Chance<this> {
    const parsed = this.rules.move(move);
    const { seat, settled } = settings(options, ["seat", "settled"]);
    this.checkMove(parsed, seat as number | undefined);
    return new Chance({
      rules: this.rules,
      seat: mover(seat),
      move: parsed.number,
      settled: settledOf(settled),
      call: (use) => this.call(use),
      read: (pointer) => this.#read(pointer),
    });
  }

  /** A safe move for the seat on turn when its time is up. */
  timeoutMove(seat?: number): Move {
    const actor = mover(seat);
    return this.rules.moveOf(
      this.call((frame, self) => frame.int((out) => c.cr_timeout_move(self, actor, out))),
    );
  }

  /**
   * What a bot would do, from the seat's view, the seed and any memory of the seat's. Null if it
   * has no move or would wait, which the seat on turn never does.
   */
  botMove(
    bot: string,
    options: { seat?: number; seed?: Seed; memory?: Remembered } = {},
  ): Move | null {
    const name = plainText("bot", bot);
    const given = settings(options, ["seat", "seed", "memory"]);
    const actor = mover(given.seat);
    const number = this.call((frame, self) => {
      const [text, seed] = [frame.string(name), writeSeed(frame, given.seed)];
      const memory = given.memory === undefined ? NULL : Remembered.write(frame, given.memory);
      return frame.int((out) =>
        checkBot(this.game, c.cr_bot_move_with_memory(self, actor, text, memory, seed, out)),
      );
    });
    return number === CR.MOVE_NONE ? null : this.rules.moveOf(number);
  }

  /**
   * The chance of each move that a bot may make; what they lack of 1, it waits. They are exact for
   * `random`, and for `eager`, `expert` and `hard` in Liar's Poker. Any other bot is asked `trials`
   * times, which is 200 unless it is given. Since 1.1.
   */
  botPolicy(
    bot: string,
    options: { seat?: number; seed?: Seed; trials?: number } = {},
  ): Map<Move, number> {
    const name = plainText("bot", bot);
    const given = settings(options, ["seat", "seed", "trials"]);
    const actor = mover(given.seat);
    const trials = given.trials === undefined ? 200 : natural("trials", given.trials);
    const chances = this.call((frame, self) => {
      const [text, seed] = [frame.string(name), writeSeed(frame, given.seed)];
      return frame.list(DOUBLE_BYTES, readDouble, (...out) =>
        checkBot(this.game, c.cr_bot_policy(self, actor, text, seed, trials, ...out)),
      );
    });
    const policy = new Map<Move, number>();
    for (const [number, chance] of chances.entries()) {
      if (chance > 0) policy.set(this.rules.moveOf(number), chance);
    }
    return policy;
  }

  /** What a seat or a spectator may know. */
  view(viewer: number | "spectator"): this {
    const number = viewerNumber(viewer);
    return this.derive((_, self) => {
      check(c.cr_state_view(self, number, self));
    });
  }

  /** A full state, drawn uniformly from those that fit this view. */
  sample(seed?: Seed): this {
    return this.derive((frame, self) => {
      check(c.cr_view_sample(self, writeSeed(frame, seed), self));
    });
  }

  /** A save, which `loads` reads. That of a full state holds every secret; a view's holds none. */
  dumps(): string {
    return this.call((frame, self) => frame.text((...out) => c.cr_state_format(self, ...out)));
  }

  /** Whether `other` is a state with the same save. */
  equals(other: unknown): boolean {
    if (!(other instanceof BaseState && #bytes in other)) return false;
    return this.call((frame, self) => c.cr_state_equal(self, frame.bytes(other.#bytes)) === 1);
  }

  /** Only what the whole table knows, so that it is safe in a log. */
  toString(): string {
    const { rules, round, phase, turn } = this;
    return `<${rules.text} round=${round} phase=${phase} turn=${turn ?? "none"}>`;
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  /**
   * Runs `use` on a scratch copy of the state.
   * @internal
   */
  protected call<T>(use: (frame: Frame, self: number) => T): T {
    return Frame.open((frame) => use(frame, frame.bytes(this.#bytes)));
  }

  /** @internal */
  query(ask: (self: number) => number): number {
    return this.call((_, self) => ask(self));
  }

  /** @internal */
  protected perSeat(ask: (self: number, seat: number) => number): number[] {
    return this.call((_, self) =>
      Array.from({ length: this.players }, (_, seat) => ask(self, seat)),
    );
  }

  /** @internal */
  protected numbers(
    fill: (self: number, buffer: number, capacity: number, count: number) => number,
  ): number[] {
    return this.call((frame, self) => frame.intList((...out) => fill(self, ...out)));
  }

  /** @internal */
  static checked<Given extends BaseState>(state: Given): Given {
    if (state instanceof BaseState && #bytes in state) return state;
    throw wrongType("view", "a state", state);
  }

  /** @internal */
  derive(change: (frame: Frame, self: number) => void): this {
    return this.call((frame, self) => {
      change(frame, self);
      return this.#read(self);
    });
  }

  #read(pointer: number): this {
    const Kind = this.constructor as new (rules: Rules, pointer: number) => this;
    return new Kind(this.rules, pointer);
  }
}

/** Passes a status on, unless it is for an illegal move: that error names the move. */
function naming(move: Move, status: number): number {
  if (status < CR.ERR_NO_SUCH_MOVE) return status;
  throw errorOf(status, `${move.text}: ${statusMessage(status)}`);
}
