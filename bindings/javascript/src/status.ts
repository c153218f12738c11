// Turning the library's statuses into exceptions.

import { CR } from "./abi.js";
import { CardrulesError, IllegalMove, ParseError, type Place } from "./errors.js";
import { c, readString } from "./native.js";

export function statusMessage(status: number): string {
  return readString(c.cr_status_message(status));
}

export function errorOf(
  status: number,
  message = statusMessage(status),
  place: Partial<Place> = {},
): CardrulesError {
  const Kind =
    status >= CR.ERR_SYNTAX
      ? ParseError
      : status >= CR.ERR_NO_SUCH_MOVE
        ? IllegalMove
        : CardrulesError;
  return new Kind(status, readString(c.cr_status_name(status)), message, place);
}

export function check(status: number): void {
  if (status !== CR.OK) throw errorOf(status);
}

/**
 * Runs `parse` on a text that is the caller's only up to `length`, and the binding's from there.
 * A line and column in the binding's part would mislead, so its errors lose them.
 */
export function placedWithin<T>(length: number, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof CardrulesError) || (error.offset ?? 0) <= length) throw error;
    const { status, message, key, otherKey, word } = error;
    throw errorOf(status, message.replace(/^line \d+, column \d+: /, ""), { key, otherKey, word });
  }
}
