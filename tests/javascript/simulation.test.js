// Matches between bots.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "cardrules";

const { simulate } = await load();
const DUEL = "uno players=2 target=0";
const EAGER = ["eager", "eager"];
const sum = (numbers) => numbers.reduce((a, b) => a + b);

// What Python's `simulate` gives for 30 games from seed 7: moves, wins, seat wins and scores.
const NATIVE = [
  [
    "uno players=3",
    "eager,eager,random",
    "rotated",
    [20506, [16, 14, 0], [9, 7, 14], [13169, 11497, 355]],
  ],
  [
    "uno players=2 target=0 uno_call=auto",
    "eager,eager",
    "independent",
    [1530, [15, 15], [14, 16], [1049, 691]],
  ],
  ["uno_flip players=2 target=0", "eager,eager", "rotated", [2274, [14, 16], [13, 17], [557, 871]]],
  ["uno_no_mercy players=2", "eager,eager", "rotated", [1182, [19, 11], [20, 10], [4864, 2834]]],
  ["liars_poker players=2", "eager,random", "rotated", [2196, [30, 0], [15, 15], [218, 0]]],
];

for (const [rules, bots, deals, expected] of NATIVE) {
  test(`${bots} in ${rules} come to what they do in the native library`, () => {
    const result = simulate(rules, bots.split(","), 30, { seed: 7, deals });
    assert.deepEqual([result.moves, result.wins, result.seatWins, result.scores], expected);
  });
}

test("a round of two has one winner, who is first", () => {
  const result = simulate(DUEL, ["heuristic", "random"], 50, { seed: 1 });
  assert.deepEqual([result.games, result.rounds, result.unfinished, result.shared], [50, 50, 0, 0]);
  assert.deepEqual([sum(result.wins), sum(result.seatWins)], [50, 50]);
  for (const index of [0, 1]) {
    assert.equal(result.winRate[index], result.wins[index] / 50);
    assert.equal(result.seatWinRate[index], result.seatWins[index] / 50);
    assert.equal(result.meanPlace[index], (100 - result.wins[index]) / 50);
    assert.equal(result.seatMeanPlace[index], (100 - result.seatWins[index]) / 50);
  }
});

test("partners share each win", () => {
  const result = simulate("uno players=4 teams=on target=0", [...EAGER, ...EAGER], 8);
  assert.deepEqual([result.shared, sum(result.wins)], [8, 16]);
});

test("parts add up to the whole, even if they split a deal", () => {
  const part = (first, games) => simulate(DUEL, EAGER, games, { seed: 1, first });
  const [whole, start, rest] = [part(0, 40), part(0, 13), part(13, 27)];
  assert.equal(start.moves + rest.moves, whole.moves);
  assert.equal(start.scores[0] + rest.scores[0], whole.scores[0]);
});

test("a result's seed repeats it", () => {
  const result = simulate(DUEL, EAGER, 20);
  assert.deepEqual(simulate(DUEL, EAGER, 20, { seed: result.seed }), result);
  assert.notEqual(simulate(DUEL, EAGER, 1).seed, result.seed);
});

test("nobody wins or has a place in a game that is stopped", () => {
  const result = simulate(DUEL, EAGER, 6, { maxMoves: 2 });
  assert.deepEqual([result.unfinished, result.moves, result.wins], [6, 12, [0, 0]]);
  assert.deepEqual([result.meanPlace, result.seatMeanPlace], [null, null]);
});

test("bad arguments are named", () => {
  for (const [rest, message] of [
    [[["eager"], 1], /bots must have one item for each of 2 seats/],
    [["eager,eager", 1], /bots must be an array/],
    [[["eager", () => 0], 1], /a bot must be a string, not function/],
    [[["eager", "odds"], 1], /uno has no such bot; try random, eager/],
    [[["eager,eager", ""], 1], /no such bot/],
    [[["eager", "search:0"], 1], /no such bot/],
    [[EAGER, 0], /games must be from 1 to/],
    [[EAGER, 1.5], /games must be an integer, not 1.5/],
    [[EAGER, 1, { first: -1 }], /first must be from 0 to/],
    [[EAGER, 1, { maxMoves: 2 ** 32 + 5 }], /maxMoves must be from 1 to 10000000/],
    [[EAGER, 1, { deals: "fresh" }], /deals must be "rotated" or "independent"/],
    [[EAGER, 1, { seed: "1" }], /seed must be an integer/],
    [[EAGER, 1, { threads: 2 }], /options may only have/],
  ]) {
    assert.throws(() => simulate(DUEL, ...rest), message);
  }
});
