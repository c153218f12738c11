// Typed lines become moves, and a move's events become sentences.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "cardrules";

const cardrules = await load();
const uno = cardrules.loads("uno players=2 hand0=RD,B1,B2 hand1=G1,G2 discard=R5 draw=B7,W seed=1");

test("a line is read as its moves", () => {
  assert.equal(uno.rules.parseMoves("wild blue, uno").join(), "W,blue,uno");
  assert.equal(uno.rules.parseMoves("draw,".repeat(1000)).length, 1000);
  assert.throws(() => uno.apply("wild blue"), /is two moves: W and then blue/);
  assert.throws(() => uno.rules.parseMoves("draw, 1:uno"), /only in a record/);
});

test("a penalty is one sentence with all its events", () => {
  const told = cardrules.narrate(uno.events("RD", { viewer: 1 }), ["Zoë", "You"]);
  assert.deepEqual(
    told.map(({ text }) => text),
    [
      "Zoë played a red draw two.",
      "You drew a blue 7 and a wild.",
      "You missed a turn.",
      "It is Zoë's turn.",
    ],
  );
  assert.equal(told[1].events.map(({ card }) => card).join(), "B7,W");
  assert.deepEqual(cardrules.narrate([]), []);
});

test("the events of two games are not told together", () => {
  const dealt = cardrules.new("liars_poker", { seed: 1 }).events("deal", { viewer: 1 });
  assert.throws(
    () => cardrules.narrate([...uno.events("RD", { viewer: 1 }), ...dealt]),
    /same rules/,
  );
});
