// A seat's memory, as the binding presents it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "cardrules";

const cardrules = await load();
const ROTATION =
  "uno players=2 seven_zero=on uno_call=auto hand0=R0,G1,G2 hand1=Y1,Y2,Y3 discard=R3";

function watch(text, moves) {
  let state = cardrules.loads(text, { seed: 1 });
  let memory = cardrules.memoryFromView(state.view(0));
  for (const move of moves) {
    memory = memory.after(state.events(move, { viewer: 0 }));
    state = state.apply(move);
  }
  return [state, memory];
}

test("samples give the rival the hand that it was passed", () => {
  const [state, memory] = watch(ROTATION, ["R0"]);
  for (let seed = 0; seed < 50; seed++) {
    assert.equal(memory.sample(state.view(0), seed).hand(1).join(), "G1,G2");
  }
  assert.equal(memory.recall(state.view(0)).hand(1).join(), "G1,G2");
});

test("a memory knows what was drawn on, and a bot takes it", () => {
  const [state, memory] = watch(ROTATION, ["R0", "draw", "pass"]);
  assert.equal(memory.hand(1).join(), "G1,G2,?");
  assert.deepEqual([memory.drewOn(0), memory.drewOn(1).text], [null, "R0"]);
  assert.deepEqual(memory.heldSinceDrawing(1), { red: 2 });
  assert.ok(state.isLegal(state.botMove("search:20", { memory })));
  assert.throws(() => state.botMove("search", { memory, seat: 1 }), { code: "other_viewer" });
});

test("the last showdown outlasts the next deal", () => {
  const start = "blef players=2 hand0=9s hand1=Kd turn=0";
  assert.equal(watch(start, ["9"])[1].lastShowdown, null);
  assert.equal(watch(start, ["9"])[1].claimed(0).text, "9");
  const [, memory] = watch(start, ["9", "A", "challenge", "deal"]);
  assert.deepEqual(JSON.parse(JSON.stringify(memory.lastShowdown)), {
    claim: "A",
    maker: 1,
    challenger: 0,
    loser: 1,
    hands: [["9s"], ["Kd"]],
    common: [],
    claimed: ["9", "A"],
  });
});

test("a save reads back, and the key is that of every platform", () => {
  const [, memory] = watch(ROTATION, ["R0"]);
  assert.ok(cardrules.loadMemory(memory.dumps()).equals(memory));
  assert.ok(!memory.equals(cardrules.memory(memory.rules, 0)));
  assert.equal(memory.key, "4a83ab8a36977b4eab52efb43b76566b30a89b28869775c2bdc985b0124d4b74");
  assert.equal(
    `${cardrules.memory("uno", "spectator")}`,
    "<memory uno players=4 viewer=spectator>",
  );
});

test("what does not fit a memory is refused", () => {
  const [state, memory] = watch(ROTATION, []);
  const refusals = {
    other_viewer: () => memory.after(state.events("R0", { viewer: 1 })),
    wrong_game: () => memory.after(cardrules.new("uno").events("deal", { viewer: 0 })),
    out_of_step: () => memory.sample(state.apply("R0").view(0)),
    not_a_view: () => cardrules.memoryFromView(state),
    no_such_seat: () => memory.drewOn(2),
    checksum: () => cardrules.loadMemory(memory.dumps().slice(0, -1)),
  };
  for (const [code, call] of Object.entries(refusals)) assert.throws(call, { code });
  assert.throws(() => memory.claimed(0), { code: "wrong_game" });
  assert.throws(() => memory.after([{}]), TypeError);
  assert.throws(() => memory.recall(memory), TypeError);
  assert.throws(() => state.botMove("search", { memory: state }), TypeError);
});
