import { CR, STRUCTS } from "./abi.js";
import { isBytes, wrongType } from "./arguments.js";
import type { Frame } from "./frame.js";
import { c } from "./native.js";
import { check, errorOf } from "./status.js";

/**
 * 32 bytes, or a number from 0 to 2^64 - 1. A number suits tests but can be guessed.
 * Wherever a seed is left out, 32 bytes come from `crypto.getRandomValues`.
 */
export type Seed = number | bigint | Uint8Array;

/** @internal */
export function writeSeed(frame: Frame, seed: unknown): number {
  const { bytes } = STRUCTS.seed;
  if (seed === undefined) return frame.bytes(crypto.getRandomValues(new Uint8Array(bytes)));
  if (isBytes(seed)) {
    if (seed.length !== bytes) throw errorOf(CR.ERR_RANGE, `a seed has ${bytes} bytes`);
    return frame.bytes(seed);
  }
  const pointer = frame.allocate(bytes);
  check(c.cr_seed_from_number(seedNumber(seed), pointer));
  return pointer;
}

/**
 * An experiment keeps no secrets, so a new seed is a number that can be typed again.
 * @internal
 */
export function repeatable(seed: unknown): Seed {
  if (seed !== undefined) return isBytes(seed) ? Uint8Array.from(seed) : (seed as Seed);
  const [bits = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(BigInt.asUintN(53, bits));
}

function seedNumber(seed: unknown): bigint {
  if (typeof seed !== "bigint" && !Number.isInteger(seed)) {
    throw wrongType("seed", "an integer, a bigint or a Uint8Array", seed);
  }
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw errorOf(CR.ERR_RANGE, "a seed past 2^53 - 1 has lost digits; give it as a bigint");
  }
  const number = BigInt(seed as number | bigint);
  if (BigInt.asUintN(64, number) !== number) {
    throw errorOf(CR.ERR_RANGE, "a seed is a number from 0 to 2^64 - 1");
  }
  return number;
}
