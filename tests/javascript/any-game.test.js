// What lets a program offer a game without knowing its rules.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "cardrules";

const cardrules = await load();
const parts = (card) => [card.symbol, card.figure, card.rank, card.color, card.suit, card.points];

for (const game of cardrules.allGames) {
  test(`${game} is played from its description alone`, () => {
    const info = cardrules.gameInfo(game);
    const state = cardrules.new(game, { seed: 1 }).apply("deal");
    assert.deepEqual([info.game, info.family], [state.game, state.family]);
    assert.ok(info.strongestBot in cardrules.bots(game));
    const offered = state.askedMoves(state.seatsToAsk().length - 1);
    assert.ok(offered.includes(state.botMove(info.defaultBot, { seed: 1 })));
  });
}

test("a variant is described as its game", () => {
  const { title, family, scoreName } = cardrules.gameInfo("blef");
  assert.deepEqual([title, family, scoreName], ["Liar's Poker", "liars_poker", "count"]);
});

test("a card is taken apart", () => {
  assert.deepEqual(cardrules.gameCards("uno", "R0 YD W4 WH C2").map(parts), [
    ["number", 0, 0, "red", null, 0],
    ["draw", 2, 12, "yellow", null, 20],
    ["draw", 4, null, null, null, 50],
    ["shuffle", null, null, null, null, 40],
    ["custom", 2, null, null, null, 40],
  ]);
  const [queen] = cardrules.gameCards("liars_poker", "Qh");
  assert.deepEqual(parts(queen), ["number", null, 12, null, "hearts", null]);
});

test("a hidden card has no parts", () => {
  const state = cardrules.loads("uno players=2 hand0=R5,W4 hand1=G1,G2 discard=R3 draw=B7");
  assert.deepEqual(parts(state.events("draw", { viewer: 1 })[0].card), Array(6).fill(null));
});

test("UNO's wilds are wild", () => {
  const rules = cardrules.rules("uno");
  assert.deepEqual([rules.isWild("W4"), rules.isWild("RD")], [true, false]);
});

test("cards must be in one deck, and a fault is not blamed on a card of another", () => {
  assert.throws(() => cardrules.gameCards("uno", "WH WS"), { code: "bad_value" });
  assert.throws(() => cardrules.gameCards("uno", [5000]), { code: "no_such_card" });
  assert.throws(() => cardrules.unoPoints("WH R5 R5 R5"), /copies of R5/);
  assert.throws(() => cardrules.unoPoints("As", "blef"), { code: "wrong_game" });
});

test("a score is points or a count", () => {
  const uno = cardrules.loads("uno players=2 scores=30,120");
  assert.equal(uno.score(1), 120);
  assert.equal(cardrules.loads("liars_poker players=2 counts=3,2").score(0), 3);
  assert.throws(() => uno.score(2), { code: "no_such_seat" });
});

test("an exposed seat on turn is first asked only to call", () => {
  const state = cardrules.loads("uno players=2 hand0=RS,R5 hand1=G1,G2 discard=R3 moves RS");
  assert.deepEqual(state.seatsToAsk(), [0, 1, 0]);
  assert.deepEqual([state.askedMoves(0).join(), state.askedMoves(1).join()], ["uno", "catch0"]);
  assert.ok(state.askedMoves(2).includes(state.rules.move("R5")));
  assert.throws(() => state.askedMoves(3), { code: "range" });
});

test("a policy gives the chance of each move", () => {
  const state = cardrules.loads("blef players=2 hand0=As hand1=Kd claims=K");
  const chances = [...state.botPolicy("eager")].map(([move, chance]) => [`${move}`, chance]);
  assert.deepEqual(chances, [
    ["A", 1 - 1 / 3],
    ["challenge", 1 / 3],
  ]);
  assert.throws(() => state.botPolicy("nobody"), /expert/);
});

test("expert has stack enough to solve a small round and to imagine the deals of a large one", () => {
  for (const rules of ["blef players=2", "liars_poker players=16 decks=3 jokers=4 fan=off"]) {
    const state = cardrules.loads(`${rules} seed=1 moves deal, K, A`);
    assert.ok(state.botPolicy("expert").has(state.botMove("expert", { seed: 1 })));
  }
});
