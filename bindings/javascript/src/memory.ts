// Starting a seat's memory, feeding it, and sampling from it.

import { viewerNumber } from "./arguments.js";
import { type GameEvent, writeEvents } from "./event.js";
import { Frame } from "./frame.js";
import { source } from "./matches.js";
import { c } from "./native.js";
import { Remembered } from "./remembered.js";
import { Rules } from "./rules.js";
import { type Seed, writeSeed } from "./seed.js";
import { BaseState } from "./state.js";
import { check } from "./status.js";

/** What a seat or a spectator has learnt from its own events. It never changes. Since 1.1. */
export class Memory extends Remembered {
  /** The memory after all the events of one move or more, as its viewer saw them. */
  after(events: readonly GameEvent[]): Memory {
    return this.call((frame, self) => {
      check(c.cr_memory_after(self, ...writeEvents(frame, this.rules, events), self));
      return new Memory(frame, this.rules, self);
    });
  }

  /** The seat's present view, with every card named whose place the memory knows. */
  recall<View extends BaseState>(view: View): View {
    return BaseState.checked(view).derive((frame, state) => {
      check(c.cr_memory_recall(Remembered.write(frame, this), state, state));
    });
  }

  /** A full state that agrees with the seat's present view, and with all that is certain. */
  sample<View extends BaseState>(view: View, seed?: Seed): View {
    return BaseState.checked(view).derive((frame, state) => {
      const self = Remembered.write(frame, this);
      check(c.cr_memory_sample(self, state, writeSeed(frame, seed), state));
    });
  }

  /** A save, which `loadMemory` reads. It holds the seat's own cards. */
  dumps(): string {
    return this.call((frame, self) => frame.text((...out) => c.cr_memory_format(self, ...out)));
  }

  /** Whether `other` is a memory with the same save. */
  equals(other: unknown): boolean {
    return Remembered.isOne(other) && other instanceof Memory && other.dumps() === this.dumps();
  }

  /** It tells no card, so that it is safe in a log. */
  override toString(): string {
    return `<memory ${this.rules.text} viewer=${this.viewer}>`;
  }
}

function makeMemory(write: (frame: Frame, out: number) => number): Memory {
  return Frame.open((frame) => {
    const out = frame.allocate(c.cr_memory_size());
    check(write(frame, out));
    return new Memory(frame, Rules.at(frame, c.cr_memory_rules(out)), out);
  });
}

/** @internal */
export function newMemory(rules: Rules, viewer: unknown): Memory {
  const number = viewerNumber(viewer);
  return makeMemory((_, out) => rules.call((_, self) => c.cr_memory_init(self, number, out)));
}

/** @internal */
export function memoryFromView(view: BaseState): Memory {
  return makeMemory((_, out) =>
    BaseState.checked(view).query((self) => c.cr_memory_from_view(self, out)),
  );
}

/** @internal */
export function parseMemory(given: unknown): Memory {
  return makeMemory((frame, out) =>
    frame.parse(source(given), (text, error, length) =>
      c.cr_memory_parse(text, length, out, error),
    ),
  );
}
