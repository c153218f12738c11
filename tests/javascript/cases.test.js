// The cases of tests/cases, whose README explains their fields.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { CardrulesError, IllegalMove, load } from "cardrules";
import { parse } from "smol-toml";

import { filesIn, read } from "./support/checkout.js";

const cardrules = await load();

function fields(text) {
  const pairs = text.split(/\s+/).map((word) => word.split("="));
  return Object.fromEntries(pairs.filter((pair) => pair.length === 2));
}

function checkPosition(given) {
  const state = cardrules.loads(given.text);
  const save = state.dumps();
  assert.equal(cardrules.loads(save).dumps(), save);

  const found = fields(save);
  found.top = found.discard?.split(",").at(-1);
  for (const [key, wanted] of Object.entries(fields(given.expect ?? ""))) {
    const tidy = (list) => (key.startsWith("hand") ? list.split(",").sort().join() : list);
    assert.equal(`${key}=${tidy(found[key] ?? "")}`, `${key}=${tidy(wanted)}`);
  }
  if ("sizes" in given) assert.deepEqual(state.handSizes, given.sizes);
  if ("legal_count" in given) assert.equal(state.legalMoves().length, given.legal_count);
  for (const key of Object.keys(given).filter((name) => /^legal\d*$/.test(name))) {
    const seat = key === "legal" ? undefined : Number(key.slice("legal".length));
    assert.equal(state.legalMoves(seat).join(" "), given[key]);
  }
  for (const attempt of given.refuses ?? []) {
    const [move, seat] = attempt.split(":").reverse();
    assert.throws(() => state.apply(move, seat && Number(seat)), IllegalMove, attempt);
  }
}

function checkClaim({ claim, rules, ...given }) {
  if ("cards" in given) {
    assert.equal(cardrules.checkClaim(claim, given.cards, rules).holds, given.holds);
  } else {
    const odds = cardrules.claimOdds(claim, given.known, given.unknown, rules);
    assert.ok(Math.abs(odds - given.odds) <= 1e-9 * given.odds, `${odds} is not ${given.odds}`);
  }
}

function check(given) {
  const run = () => ("claim" in given ? checkClaim(given) : checkPosition(given));
  if (!("error" in given)) return run();
  assert.throws(
    run,
    (error) =>
      error instanceof CardrulesError &&
      error.message.toLowerCase().includes(given.error.toLowerCase()),
  );
}

const files = filesIn("tests/cases", ".toml");
assert.ok(files.length > 0);
for (const file of files) {
  describe(file, () => {
    for (const [name, given] of Object.entries(parse(read(file)))) test(name, () => check(given));
  });
}
