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
