// Saying what is drawn.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "cardrules";

const cardrules = await load();
const state = cardrules.loads("uno players=2 hand0=RD,B1,B2 hand1=* discard=R5 draw=Y1,W,Y1,B7");
const offered = (chance) => chance.outcomes.map(({ card, copies }) => `${copies} ${card}`).join();

test("a penalty is chosen a card at a time, and not from under the pile", () => {
  const first = state.chance("RD", { settled: [0, 1] });
  assert.equal(offered(first), "2 Y1,1 W");
  const second = first.choose(first.outcomes[1].number);
  assert.equal(offered(second), "2 Y1");
  const done = second.choose(second.outcomes[0].number);
  const drawn = (viewer) => done.events(viewer).filter(({ kind }) => kind === "drew");
  assert.equal(
    drawn(1)
      .map(({ card }) => card)
      .join(),
    "W,Y1",
  );
  assert.equal(
    drawn(0)
      .map(({ card }) => card)
      .join(),
    "?,?",
  );
  assert.equal(done.finish().state.drawSize, 2);
  assert.deepEqual(done.finish().settled, [0, 1]);
});

test("a card with two faces has a back", () => {
  const { outcomes } = cardrules.loads("uno_flip").chance("deal");
  const twins = outcomes.filter(({ copies }) => copies === 2);
  assert.equal(twins.map(({ card, back }) => `${card}/${back}`).join(), "B1/VE");
});

test("mistakes are named", () => {
  assert.throws(() => state.chance("B1"), /B1: /);
  assert.throws(() => state.chance("RD").choose(0), /cannot come next/);
  assert.throws(() => state.chance("RD").finish(), /needs another card/);
  assert.throws(() => state.chance("RD", { settled: [5, 0] }), /range/);
});
