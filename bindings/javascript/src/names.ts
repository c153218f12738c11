// C's numbers as JavaScript has them: names, null and lists of seats.

import { CR } from "./abi.js";
import { errorOf } from "./status.js";

/** @internal */
export function nameOrNull<Key extends string>(
  family: Readonly<Record<Key, number>>,
  number: number,
): Key | null {
  for (const name in family) if (family[name] === number) return name;
  return null;
}

/** @internal */
export function nameOf<Key extends string>(
  family: Readonly<Record<Key, number>>,
  number: number,
): Key {
  const name = nameOrNull(family, number);
  if (name === null) throw errorOf(CR.ERR_RANGE, `the binding has no name for ${number}`);
  return name;
}

/**
 * C says "none" with a negative number.
 * @internal
 */
export function orNull(number: number): number | null {
  return number < 0 ? null : number;
}

/** @internal */
export function seatsIn(set: number): number[] {
  const seats: number[] = [];
  for (let seat = 0; set >>> seat !== 0; seat++) if ((set >>> seat) & 1) seats.push(seat);
  return seats;
}
