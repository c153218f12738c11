// WebAssembly would take any value for a number, and wrap it to 32 bits. Every argument from a
// caller passes through one of these checks first.

import { CR } from "./abi.js";
import { errorOf } from "./status.js";

const INT32_MAX = 2 ** 31 - 1;

export function wrongType(what: string, wanted: string, value: unknown): TypeError {
  const got = value === null || typeof value === "number" ? String(value) : typeof value;
  return new TypeError(`${what} must be ${wanted}, not ${got}`);
}

/**
 * A seat, move, card or count. Negative numbers have meanings in C, so those and the ones too
 * large become a number that the library refuses with its own status.
 */
export function natural(what: string, value: unknown, wanted = "an integer"): number {
  if (typeof value !== "number" || !Number.isInteger(value)) throw wrongType(what, wanted, value);
  return value < 0 || value > INT32_MAX ? INT32_MAX : value;
}

export function between(what: string, value: unknown, low: number, high: number): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw wrongType(what, "an integer", value);
  }
  if (value < low || value > high) {
    throw errorOf(CR.ERR_RANGE, `${what} must be from ${low} to ${high}, not ${value}`);
  }
  return value;
}

export function mover(seat: unknown): number {
  return seat === undefined ? CR.ON_TURN : natural("seat", seat);
}

export function viewerNumber(viewer: unknown): number {
  if (viewer === "spectator") return CR.SPECTATOR;
  if (viewer === "all_seeing") return CR.ALL_SEEING;
  return natural("viewer", viewer, 'a seat, "spectator" or "all_seeing"');
}

/** Unlike `instanceof`, this knows the arrays of an iframe or a test runner's sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return (
    ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === "[object Uint8Array]"
  );
}

export function checkLength(length: number): void {
  if (length > CR.MAX_TEXT) throw errorOf(CR.ERR_TOO_LONG);
}

/** Text that C reads up to its first NUL, and so must have none. */
export function plainText(what: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(what, "a string", value);
  checkLength(value.length);
  if (value.includes("\0")) throw errorOf(CR.ERR_ENCODING, `${what} holds a NUL character`);
  return value;
}

/** The items of an array of at most `limit`, with holes as undefined. */
export function items(what: string, value: unknown, limit: number): unknown[] {
  if (!Array.isArray(value)) throw wrongType(what, "an array", value);
  const { length } = value;
  if (length > limit) throw errorOf(CR.ERR_RANGE, `${what} has more than ${limit} items`);
  return Array.from({ length }, (_, index): unknown => value[index]);
}

/** The items of an array that has one for each seat. */
export function perSeat(what: string, value: unknown, players: number): unknown[] {
  if (Array.isArray(value) && value.length !== players) {
    throw errorOf(CR.ERR_RANGE, `${what} must have one item for each of ${players} seats`);
  }
  return items(what, value, players);
}

/** The properties of an object literal. A Map or an array would read as having none. */
export function properties(what: string, value: unknown): Record<string, unknown> {
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw wrongType(what, "a plain object", value);
  }
  return { ...(value as object) };
}

/** A call's named arguments. A misspelt `seed` or `seat` must not pass for one left out. */
export function settings<Key extends string>(
  value: unknown,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  const given = properties("options", value);
  if (Object.keys(given).some((key) => !keys.includes(key as Key))) {
    throw new TypeError(`options may only have ${keys.join(" and ")}`);
  }
  return given as Partial<Record<Key, unknown>>;
}
