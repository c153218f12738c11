// What the house rules add to the package: places, early calls and the host's moves.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "cardrules";

const cardrules = await load();
const race = cardrules.loads(
  "uno players=3 target=0 places=on hand0=R1 hand1=R2,G2 hand2=R3 discard=R5 turn=0",
);
const hosted = cardrules.loads(
  "uno players=3 late_join=on referee=on out=2 hand0=R1,G9 hand1=B3,B4 discard=R5 turn=0",
);

test("places are given when the match is over", () => {
  const state = race.apply("R1").apply("R2");
  assert.deepEqual([state.home, state.places], [[0], null]);
  const end = state.apply("R3").view("spectator");
  assert.deepEqual(end.home, [0, 2]);
  assert.deepEqual(end.places, [1, 3, 2]);
});

test("Liar's Poker has places too", () => {
  const state = cardrules.new("liars_poker players=3", { seed: 1 });
  assert.deepEqual(state.apply("leave", 1).apply("leave", 0).places, [2, 3, 1]);
});

test("a seat goes home in an event, and then has no move", () => {
  const { seat, value } = race.events("R1", { viewer: 1 }).find(({ kind }) => kind === "home");
  assert.deepEqual([seat, value], [0, 1]);
  assert.throws(() => race.apply("R1").apply("leave", 0), { code: "seat_home" });
});

test("an early call stands until the card is played", () => {
  const state = cardrules.loads(
    "uno players=2 uno_call=early hand0=R1,G2 hand1=B3,B4 discard=R5 turn=0",
  );
  const called = state.apply("uno");
  assert.deepEqual([state.called, called.view(1).called], [null, 0]);
  assert.deepEqual([called.apply("R1").called, called.apply("R1").exposed], [null, []]);
});

test("a number card may be followed by more", () => {
  const state = cardrules.loads(
    "uno players=2 multi_play=on hand0=R1,G1,G2 hand1=B3 discard=R5 turn=0",
  );
  assert.equal(state.events("R1", { viewer: 1 }).at(-1).phase, "more");
  assert.deepEqual(state.apply("R1").legalMoves().map(String), ["G1", "done"]);
});

for (const [name, number] of Object.entries({ join: 32766, penalty: 32765, stop: 32764 })) {
  test(`${name} is found by name and by number, under its option alone`, () => {
    const move = hosted.rules.move(name);
    assert.deepEqual([move.number, move.text, move.kind], [number, name, name]);
    assert.equal(hosted.rules.move(number), move);
    assert.ok(!hosted.rules.moves.includes(move));
    for (const given of [name, number, move]) {
      assert.throws(() => cardrules.rules("uno").move(given), { code: "no_such_move" });
    }
  });
}

test("the host seats a latecomer, gives a penalty and stops the round", () => {
  const reasons = (move, seat) => hosted.events(move, { seat, viewer: 1 }).map((e) => e.reason);
  assert.deepEqual(reasons("join", 2), [undefined, ...Array(7).fill("joining")]);
  assert.deepEqual(reasons("penalty", 0), [undefined, "referee", "referee"]);
  assert.deepEqual(hosted.apply("join", 2).apply("penalty", 0).handSizes, [4, 2, 7]);
  assert.deepEqual(hosted.apply("stop").scores, [0, 10, 0]);
});

test("a showdown has the common cards, and only the jokers that count", () => {
  const state = cardrules.loads(
    "blef players=2 jokers=2 blanks=1 common_cards=1 hand0=joker hand1=joker,blank common=Kd",
    { seed: 1 },
  );
  const [joker, blank] = state.hand(1);
  assert.deepEqual([joker.symbol, joker.rank, joker.suit], ["joker", null, null]);
  assert.deepEqual([blank.symbol, blank.number], ["blank", 53]);
  assert.deepEqual(state.view("spectator").common.map(String), ["Kd"]);
  assert.deepEqual(state.showdownCards, []);
  const end = state.apply("KKK").apply("challenge");
  assert.deepEqual(end.showdownCards.map(String), ["joker", "blank", "Kd"]);
  assert.equal(cardrules.checkClaim("KKK", end.showdownCards, end.rules).holds, false);
});
