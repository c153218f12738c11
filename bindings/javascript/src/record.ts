import { STRUCTS } from "./abi.js";
import { Frame } from "./frame.js";
import { source, type State, stateAt } from "./matches.js";
import type { SeatMove } from "./move.js";
import { c } from "./native.js";
import { writeSeed } from "./seed.js";

/** A state, and the moves made from it, all of them legal. */
export class GameRecord {
  readonly start: State;
  readonly moves: readonly SeatMove[];

  /** @internal */
  constructor(start: State, moves: SeatMove[]) {
    this.start = start;
    this.moves = Object.freeze(moves);
    Object.freeze(this);
  }

  /** The state after the last move. */
  get end(): State {
    return this.moves.reduce((state, { move, seat }) => state.apply(move, seat), this.start);
  }

  /** The start, and then the state after each move. */
  *states(): Generator<State, void> {
    let state = this.start;
    yield state;
    for (const { move, seat } of this.moves) yield (state = state.apply(move, seat));
  }

  /** A log: a save, a `moves` line and one move a line. More such lines may be appended. */
  dumps(): string {
    const moves = this.moves.map(({ seat, move }) => `${seat}:${move.text}\n`);
    return `${this.start.dumps()}\nmoves\n${moves.join("")}`;
  }
}

/** @internal */
export function parseRecord(given: unknown, seed: unknown): GameRecord {
  return Frame.open((frame) => {
    const [key, state] = [writeSeed(frame, seed), frame.allocate(c.cr_state_size())];
    const pointers = frame.list(
      STRUCTS.seat_move.bytes,
      (pointer) => pointer,
      (...out) =>
        frame.parse(source(given), (text, error, length) =>
          c.cr_record_parse(text, length, key, state, ...out, error),
        ),
    );
    const start = stateAt(frame, state);
    return new GameRecord(
      start,
      pointers.map((pointer) => start.rules.seatMoveAt(pointer)),
    );
  });
}
