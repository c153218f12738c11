// Memory for the arguments and results of one call.

import { CR, STRUCTS } from "./abi.js";
import { checkLength } from "./arguments.js";
import { c, memory, readInt, readString, writeInt } from "./native.js";
import { check, errorOf } from "./status.js";

export const NULL = 0;
export const INT_BYTES = 4;
export const DOUBLE_BYTES = 8;

/** Most lists and strings fit this many items; the rest take a second call. */
const FIRST_CAPACITY = 128;

/** A C function that fills a buffer, reports the count and returns a status. */
export type Filler = (buffer: number, capacity: number, count: number) => number;

/** A struct's size, and the offset of each field. */
interface Layout<Field extends string> {
  readonly bytes: number;
  readonly fields: Readonly<Record<Field, number>>;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The fields of a struct, each read as a 32-bit number or pointer. */
export function readStruct<Field extends string>(
  layout: Layout<Field>,
  pointer: number,
): Record<Field, number> {
  const struct = {} as Record<Field, number>;
  for (const field in layout.fields) struct[field] = readInt(pointer + layout.fields[field]);
  return struct;
}

export class Frame {
  readonly #blocks: number[] = [];

  /** Runs `use`, then frees all that it allocated. */
  static open<T>(use: (frame: Frame) => T): T {
    const frame = new Frame();
    try {
      return use(frame);
    } finally {
      for (const block of frame.#blocks) c.free(block);
    }
  }

  /** Room for `bytes` bytes, all zero. */
  allocate(bytes: number): number {
    const block = c.malloc(Math.max(bytes, 1));
    if (block === NULL) throw errorOf(CR.ERR_MEMORY);
    this.#blocks.push(block);
    memory().fill(0, block, block + bytes);
    return block;
  }

  /** A copy of `bytes`, with a NUL after it. */
  bytes(bytes: Uint8Array): number {
    const block = this.allocate(bytes.length + 1);
    memory().set(bytes, block);
    return block;
  }

  string(text: string): number {
    return this.bytes(encoder.encode(text));
  }

  ints(values: readonly number[]): number {
    const block = this.allocate(values.length * INT_BYTES);
    for (const [index, value] of values.entries()) writeInt(block + index * INT_BYTES, value);
    return block;
  }

  /** The number that `call` writes through its pointer. */
  int(call: (result: number) => number): number {
    const result = this.allocate(INT_BYTES);
    check(call(result));
    return readInt(result);
  }

  /** A struct that starts with its size, and is otherwise zero. */
  sized(layout: Layout<"size">): number {
    const struct = this.allocate(layout.bytes);
    writeInt(struct + layout.fields.size, layout.bytes);
    return struct;
  }

  /** The struct that `call` fills in. */
  struct<Field extends string>(
    layout: Layout<Field | "size">,
    call: (struct: number) => number,
  ): Record<Field, number> {
    const struct = this.sized(layout);
    check(call(struct));
    return readStruct(layout, struct);
  }

  list<T>(itemBytes: number, read: (item: number) => T, fill: Filler): T[] {
    const { buffer, count } = this.#fill(itemBytes, fill);
    const list: T[] = [];
    for (let index = 0; index < count; index++) list.push(read(buffer + index * itemBytes));
    return list;
  }

  intList(fill: Filler): number[] {
    return this.list(INT_BYTES, readInt, fill);
  }

  text(fill: Filler): string {
    return readString(this.#fill(1, fill).buffer);
  }

  /**
   * Hands `source` to a parser, and throws what it reports of a fault.
   * A short buffer is no fault of the text, so that status is returned.
   */
  parse(
    source: string | Uint8Array,
    call: (text: number, error: number, length: number) => number,
  ): number {
    checkLength(source.length);
    const bytes = typeof source === "string" ? encoder.encode(source) : source;
    checkLength(bytes.length);
    const error = this.sized(STRUCTS.error);
    const status = call(this.bytes(bytes), error, bytes.length);
    if (status === CR.OK || status === CR.ERR_BUFFER) return status;

    const { line, column, offset, move_number } = readStruct(STRUCTS.error, error);
    const text = (field: "key" | "other_key" | "word" | "message"): string | null =>
      readString(error + STRUCTS.error.fields[field]) || null;
    const index = bytes === source ? offset : decoder.decode(bytes.subarray(0, offset)).length;
    throw errorOf(status, text("message") ?? undefined, {
      line: line || null,
      column: column || null,
      offset: line || offset ? index : null,
      moveNumber: move_number || null,
      key: text("key"),
      otherKey: text("other_key"),
      word: text("word"),
    });
  }

  #fill(itemBytes: number, fill: Filler): { buffer: number; count: number } {
    const count = this.allocate(INT_BYTES);
    let buffer = this.allocate(FIRST_CAPACITY * itemBytes);
    let status = fill(buffer, FIRST_CAPACITY, count);
    if (status === CR.ERR_BUFFER) {
      const withNul = readInt(count) + 1;
      buffer = this.allocate(withNul * itemBytes);
      status = fill(buffer, withNul, count);
    }
    check(status);
    return { buffer, count: readInt(count) };
  }
}
