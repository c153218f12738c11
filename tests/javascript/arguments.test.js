// No argument can crash the module, leak its memory or change a state.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CardrulesError, load } from "cardrules";

import { c } from "../../build/npm/native.js";

const cardrules = await load();
const uno = cardrules.loads("uno players=2 hand0=R5,W4 hand1=G1,G2 discard=R3 seed=1");
const poker = cardrules.loads("liars_poker players=2 hand0=As,2c hand1=Kd,Ah claims=K seed=1");
const [event] = uno.events("R5", { viewer: 0 });
const memory = cardrules.memoryFromView(uno.view(0));

const NUMBERS = [-1, -2, -3, -4, -0, 1.5, 16, 91, 32767, 65536, 2 ** 31, 2 ** 32, 2 ** 53, 1e300];
const VALUES = [
  ...[undefined, null, true, NaN, Infinity, 0n, -1n, 2n ** 64n, Symbol("odd"), () => 0],
  ...NUMBERS,
  ...["", " ", "0", "\0", "R5\0", "uno\0 players=99", "\ud800", "%s%n", "é".repeat(5000), "?"],
  ...["__proto__", "x".repeat(2 ** 24 + 1)],
  ...[{}, Object.create(null), new Map(), new Date(), new String("R5"), { length: 2 ** 32 - 1 }],
  ...[[], [[]], [null], [-1], ["\0"], Array(2), Array(2 ** 32 - 1), Array(209).fill(0)],
  ...[new Uint8Array(), new Uint8Array(31), new Uint8Array(32), new Int32Array(32)],
  ...[uno, uno.rules, uno.top, uno.legalMoves()[0], poker.rules, poker.hand(0)[0]],
  ...[poker.legalMoves()[0], Object.create(uno.top), Object.create(uno.rules)],
  ...[memory, Object.create(memory), Object.create(uno)],
];

const drawing = uno.chance("draw");

const stateCalls = (state, move) => [
  [state, "hand", 0],
  [state, "score", 0],
  [state, "askedMoves", 0],
  [state, "legalMoves", 0],
  [state, "checkMove", move, state.turn],
  [state, "isLegal", move, 0],
  [state, "apply", move, state.turn],
  [state, "events", move, { viewer: 0, seat: state.turn }],
  [state, "chance", move, { seat: state.turn, settled: [0, 1] }],
  [state, "timeoutMove", state.turn],
  [state, "botMove", "random", { seat: 0, seed: 1 }],
  [state, "botPolicy", "random", { seat: 0, seed: 1, trials: 5 }],
  [state, "view", 0],
  [state.view(0), "sample", 1],
  [state, "equals", state],
  [state.rules, "move", move],
  [state.rules, "card", 0],
  [state.rules, "cards", [0, 1]],
];

/** A large number of games is a good argument, and would take days. */
const briefly = { simulate: (rules, bots, options) => cardrules.simulate(rules, bots, 2, options) };

/** Every method that takes arguments, with good ones. */
const CALLS = [
  [cardrules, "new", "uno", { players: 3, seed: 1, custom1: ["skip"], jumpIn: true }],
  [cardrules, "loads", "uno moves deal", { seed: 1 }],
  [cardrules, "loadRecord", "uno moves deal", { seed: 1 }],
  [cardrules, "rules", uno.rules, { target: 0 }],
  [cardrules, "options", "uno"],
  [cardrules, "bots", "uno"],
  [cardrules, "gameInfo", "uno"],
  [cardrules, "gameCards", "uno", [5, "WH"]],
  [cardrules, "checkClaim", "AA", ["As", "2c"], "liars_poker"],
  [cardrules, "claimOdds", "AA", ["As"], 3, "liars_poker"],
  [cardrules, "compareClaims", "AA", "K", "liars_poker"],
  [cardrules, "unoPoints", ["R5"], "uno"],
  [cardrules, "unoScoreRound", [0, 0], [0, ["R5"]], 0, "uno players=2"],
  [briefly, "simulate", "blef players=2", ["eager", "random"], { seed: 1, first: 1, maxMoves: 9 }],
  ...stateCalls(uno, "R5"),
  ...stateCalls(poker, "AA"),
  [uno, "backs", 0],
  [drawing, "choose", drawing.outcomes[0].number],
  [uno.chance("R5"), "events", 0],
  [poker.rules, "isWild", "2c"],
  [event, "sentence", ["North", "South"]],
  [cardrules, "narrate", [event], ["North", "South"]],
  [uno.rules, "parseMoves", "wild blue"],
  [cardrules, "memory", "uno", 0],
  [cardrules, "memoryFromView", uno.view(0)],
  [cardrules, "loadMemory", memory.dumps()],
  [uno, "botMove", "random", { memory }],
  [memory, "after", [event]],
  [memory, "recall", uno.view(0)],
  [memory, "sample", uno.view(0), 1],
  [memory, "equals", memory],
  [memory, "hand", 0],
  [memory, "drewOn", 0],
  [memory, "heldSinceDrawing", 0],
  [cardrules.memory(poker.rules, 0), "claimed", 0],
];

/** Copies of `good` with `value` in each place in turn, at any depth. */
function* spoiled(good, value) {
  if (!Array.isArray(good) && good?.constructor !== Object) return;
  for (const key of Object.keys(good)) {
    for (const part of [value, ...spoiled(good[key], value)]) {
      yield Object.assign(Array.isArray(good) ? [] : {}, good, { [key]: part });
    }
  }
}

/** A block larger than any gap lands above all that is in use. */
function heapTop() {
  const block = c.malloc(2 ** 27);
  c.free(block);
  return block;
}

test("the probe notices a leak of one byte", () => {
  const before = heapTop();
  const byte = c.malloc(1);
  assert.notEqual(heapTop(), before);
  c.free(byte);
  assert.equal(heapTop(), before);
});

test("the sweep has every method that takes arguments", () => {
  const internal = ["constructor", "call", "query", "perSeat", "numbers", "derive"];
  const builders = ["moveOf", "cardsOf", "seatMoveAt"];
  const swept = new Set([...CALLS.map(([, name]) => name), ...internal, ...builders]);
  for (let [owner] of CALLS) {
    while ((owner = Object.getPrototypeOf(owner)) !== Object.prototype) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        assert.ok(!value?.length || swept.has(name), name);
      }
    }
  }
});

for (const [owner, name, ...good] of CALLS) {
  test(`${owner.constructor.name}.${name} works or refuses, and leaks nothing`, () => {
    const before = [heapTop(), uno.dumps(), poker.dumps()];
    owner[name](...good);
    for (const given of VALUES.flatMap((value) => [...spoiled(good, value)])) {
      try {
        owner[name](...given);
      } catch (error) {
        const refusal = error instanceof TypeError && / must be | may only /.test(error.message);
        if (!refusal && !(error instanceof CardrulesError)) throw error;
        assert.ok(error.message.length < 400 && !error.message.includes("\0"), error.message);
      }
    }
    assert.deepEqual([heapTop(), uno.dumps(), poker.dumps()], before);
  });
}

test("a number out of range never stands for another", () => {
  for (const number of NUMBERS.filter((each) => each !== 0)) {
    assert.throws(() => uno.apply("R5", number), `seat ${number}`);
    assert.throws(() => uno.hand(number), `hand ${number}`);
    assert.throws(() => uno.events("R5", { viewer: number }), `viewer ${number}`);
  }
  assert.throws(() => uno.apply(2 ** 32 + uno.rules.move("R5").number), { code: "no_such_move" });
  assert.throws(() => uno.rules.card(2 ** 32), { code: "no_such_card" });
  for (const seed of [-1, 2 ** 53, 2n ** 64n, new Uint8Array(31)]) {
    assert.throws(() => cardrules.new("uno", { seed }), { code: "range" });
  }
});

test("text is never cut short at a NUL", () => {
  const attempts = [
    () => cardrules.loads("uno\0players=99"),
    () => cardrules.loads(Buffer.from("uno\0players=99")),
    () => cardrules.new("uno\0players=99"),
    () => cardrules.new("uno", { stacking: "same\0!" }),
    () => cardrules.checkClaim("AA", "As,Ah\0,Ad"),
    () => uno.apply("R5\0!"),
    () => uno.botMove("random\0!"),
    () => event.sentence(["North\0!", "South"]),
  ];
  for (const attempt of attempts) assert.throws(attempt, { code: "encoding" });
});

test("an option's value cannot spill into another field", () => {
  for (const stacking of ["same players=3", "same # note", "same\nplayers=3", ""]) {
    assert.throws(() => cardrules.rules("uno", { stacking }), {
      code: "bad_value",
      key: "stacking",
    });
  }
  assert.throws(() => cardrules.rules("uno", { "players=3 target": 0 }), { code: "unknown_key" });
});

test("a misspelt argument is not taken for one left out", () => {
  assert.throws(() => cardrules.loads("uno", { sead: 1 }), TypeError);
  assert.throws(() => cardrules.loads("uno", 1), TypeError);
  assert.throws(() => cardrules.new("uno", { sead: 1 }), { code: "unknown_key" });
  assert.throws(() => uno.events("R5", {}), TypeError);
});

test("text over the limit is refused", () => {
  assert.throws(() => cardrules.loads(" ".repeat(2 ** 24 + 1)), { code: "too_long" });
  assert.throws(() => cardrules.loads("é".repeat(2 ** 23 + 1)), { code: "too_long" });
  assert.equal(cardrules.loads("uno".padEnd(2 ** 24)).phase, "deal");
});
