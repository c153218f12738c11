// The ways to come by a state: a new match, or a text.

import { isBytes, wrongType } from "./arguments.js";
import { Frame, INT_BYTES } from "./frame.js";
import { LiarsPokerState } from "./liars-poker.js";
import { c, readInt } from "./native.js";
import { Rules } from "./rules.js";
import { writeSeed } from "./seed.js";
import { check } from "./status.js";
import { UnoState } from "./uno.js";

/** A state of any game. Its `family` tells which properties it has. */
export type State = UnoState | LiarsPokerState;

const KINDS = { uno: UnoState, liars_poker: LiarsPokerState };

/** @internal */
export function stateAt(frame: Frame, pointer: number): State {
  const rules = Rules.at(frame, c.cr_state_rules(pointer));
  return new KINDS[rules.family](rules, pointer);
}

/** @internal */
export function source(text: unknown): string | Uint8Array {
  if (typeof text === "string" || isBytes(text)) return text;
  throw wrongType("text", "a string or a Uint8Array", text);
}

/** @internal */
export function newMatch(rules: Rules, seed: unknown): State {
  return rules.call((frame, self) => {
    const state = frame.allocate(c.cr_state_size());
    check(c.cr_state_init(self, writeSeed(frame, seed), state));
    return new KINDS[rules.family](rules, state);
  });
}

/** @internal */
export function parseState(given: unknown, seed: unknown): State {
  return Frame.open((frame) => {
    const [key, out] = [writeSeed(frame, seed), frame.allocate(INT_BYTES)];
    frame.parse(source(given), (text, error, length) =>
      c.cr_state_parse(text, length, key, out, error),
    );
    try {
      return stateAt(frame, readInt(out));
    } finally {
      c.cr_state_free(readInt(out));
    }
  });
}
