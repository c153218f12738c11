// The recorded matches, saves and logs of tests/compat end as they do on the native library.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { load } from "cardrules";

import { filesIn, read } from "./support/checkout.js";

const cardrules = await load();

/** Deeper counts would only repeat the C tests, slowly. */
const MAX_COUNT = 20_000;

function countPaths(state, depth) {
  let paths = 0;
  for (const seat of state.seatsToMove()) {
    for (const move of state.legalMoves(seat)) {
      paths += depth === 1 ? 1 : countPaths(state.apply(move, seat), depth - 1);
    }
  }
  return paths;
}

function assertSave(state, words) {
  const save = words.join(" ");
  assert.equal(state.dumps(), save);
  assert.equal(cardrules.loads(save).dumps(), save);
}

const CHECKS = {
  save: assertSave,
  view: (state, [seat, ...words]) =>
    assertSave(state.view(seat === "none" ? "spectator" : Number(seat)), words),
  counts: (state, words) => {
    for (const [index, count] of words.map(Number).entries()) {
      if (count > MAX_COUNT) break;
      assert.equal(countPaths(state, index + 1), count);
    }
  },
};

const files = filesIn("tests/compat", ".txt");
assert.ok(files.length > 0);
for (const file of files) {
  describe(file, () => {
    for (const block of read(file).trim().split("\n\n")) {
      test(block.split("\n")[0], () => {
        const [text, ...checks] = block.split(/^= /m);
        const state = cardrules.loads(text);
        assert.ok(checks.length > 0);
        for (const [kind, ...words] of checks.map((line) => line.trim().split(" ")))
          CHECKS[kind](state, words);
        // The same moves again, one at a time through `apply`.
        assert.deepEqual(cardrules.loadRecord(text).end, state);
      });
    }
  });
}
