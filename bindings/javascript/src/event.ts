import { CR, ENUMS, STRUCTS } from "./abi.js";
import { items, perSeat, plainText, wrongType } from "./arguments.js";
import { Card } from "./card.js";
import { type Frame, INT_BYTES, NULL, readStruct } from "./frame.js";
import type { Move } from "./move.js";
import type { Color, Direction, DrawReason, EventKind, Phase } from "./enums.js";
import { nameOf, nameOrNull, orNull } from "./names.js";
import { c, memory, readInt } from "./native.js";
import type { Rules } from "./rules.js";
import { errorOf } from "./status.js";

/** The kinds of event whose `value` stands for something, which a field of their own spells out. */
interface Details {
  turned: { readonly color: Color | null };
  played: { readonly color: Color | null };
  flipped: { readonly color: Color | null };
  color: { readonly color: Color };
  drew: { readonly reason: DrawReason };
  reversed: { readonly direction: Direction };
  claimed: { readonly claim: Move };
  turn: { readonly phase: Phase };
}

const DETAILS: { [Kind in keyof Details]: (value: number, rules: Rules) => Details[Kind] } = {
  turned: (value) => ({ color: nameOrNull(ENUMS.Color, value) }),
  played: (value) => ({ color: nameOrNull(ENUMS.Color, value) }),
  flipped: (value) => ({ color: nameOrNull(ENUMS.Color, value) }),
  color: (value) => ({ color: nameOf(ENUMS.Color, value) }),
  drew: (value) => ({ reason: nameOf(ENUMS.DrawReason, value) }),
  reversed: (value) => ({ direction: nameOf(ENUMS.Direction, value) }),
  claimed: (value, rules) => ({ claim: rules.moveOf(value) }),
  turn: (value) => ({ phase: nameOf(ENUMS.Phase, value) }),
};

const MOST_EVENTS = 1 << 20;

/** One English sentence, with the events that it tells. Since 1.1. */
export interface Sentence {
  readonly text: string;
  readonly events: readonly GameEvent[];
}

function nameList(frame: Frame, rules: Rules, names?: readonly string[]): number {
  if (names === undefined) return NULL;
  const checked = perSeat("names", names, rules.players).map((name) => plainText("a name", name));
  return frame.ints(checked.map((name) => frame.string(name)));
}

class EventOf<Kind extends EventKind> {
  readonly kind: Kind;
  readonly seat: number | null;
  readonly other: number | null;
  readonly card: Card | null;
  readonly value: number;
  readonly change: number;
  readonly #rules: Rules;
  readonly #struct: Uint8Array;

  /** @internal */
  constructor(rules: Rules, pointer: number) {
    this.#rules = rules;
    this.#struct = memory().slice(pointer, pointer + STRUCTS.event.bytes);
    const { kind, seat, other, card, value, change } = readStruct(STRUCTS.event, pointer);
    this.kind = nameOf(ENUMS.EventKind, kind) as Kind;
    this.seat = orNull(seat);
    this.other = orNull(other);
    this.card = Card.orNull(rules.game, card);
    this.value = value;
    this.change = change;
    if (this.kind in DETAILS)
      Object.assign(this, DETAILS[this.kind as keyof Details](value, rules));
    Object.freeze(this);
  }

  /** One English sentence, with a name of up to 256 bytes for each seat. The wording may change. */
  sentence(names?: readonly string[]): string {
    return this.#rules.call((frame, self) => {
      const list = nameList(frame, this.#rules, names);
      const event = frame.bytes(this.#struct);
      return frame.text((...out) => c.cr_event_format(self, event, list, ...out));
    });
  }

  /** @internal */
  static checked(given: readonly GameEvent[]): GameEvent[] {
    return items("events", given, MOST_EVENTS).map((event) => {
      if (typeof event === "object" && event !== null && #struct in event)
        return event as GameEvent;
      throw wrongType("an event", "an event of a state", event);
    });
  }

  /** @internal */
  static write(frame: Frame, rules: Rules, events: readonly GameEvent[]): number {
    if (events.some((event) => event.#rules !== rules)) {
      throw errorOf(CR.ERR_WRONG_GAME, `the events must all have the same rules: ${rules.text}`);
    }
    const structs = frame.allocate(events.length * STRUCTS.event.bytes);
    for (const [index, event] of events.entries()) {
      memory().set(event.#struct, structs + index * STRUCTS.event.bytes);
    }
    return structs;
  }

  /** @internal */
  static narrate(given: readonly GameEvent[], names?: readonly string[]): Sentence[] {
    const events = EventOf.checked(given);
    if (events[0] === undefined) return [];
    const rules = events[0].#rules;
    return rules.call((frame, self) => {
      const structs = EventOf.write(frame, rules, events);
      const list = nameList(frame, rules, names);
      const lines = frame.allocate(events.length * INT_BYTES);
      const sentences = frame
        .text((...out) => c.cr_events_format(self, structs, events.length, list, lines, ...out))
        .split("\n")
        .slice(0, -1)
        .map((text) => ({ text, events: [] as GameEvent[] }));
      for (const [index, event] of events.entries()) {
        sentences[readInt(lines + index * INT_BYTES)]?.events.push(event);
      }
      return sentences;
    });
  }

  toString(): string {
    return this.sentence();
  }
}

/** One thing for a screen to show. Its `kind` tells which fields it has. */
export type GameEvent = {
  [Kind in EventKind]: EventOf<Kind> & (Kind extends keyof Details ? Details[Kind] : unknown);
}[EventKind];

/** @internal */
export function readEvent(rules: Rules, pointer: number): GameEvent {
  return new EventOf(rules, pointer) as GameEvent;
}

/** @internal */
export function narrate(events: readonly GameEvent[], names?: readonly string[]): Sentence[] {
  return EventOf.narrate(events, names);
}

/**
 * Copies a caller's events into a frame, and gives their address and their count.
 * @internal
 */
export function writeEvents(
  frame: Frame,
  rules: Rules,
  given: readonly GameEvent[],
): [number, number] {
  const events = EventOf.checked(given);
  return [EventOf.write(frame, rules, events), events.length];
}
