// What needs no match: options, claims and scoring.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "cardrules";

const cardrules = await load();

test("options take JavaScript's types and names", () => {
  const rules = cardrules.rules("uno # ours", {
    players: 3,
    handSize: 5,
    jump_in: true,
    custom1: ["draw:others:2", "again"],
    stacking: undefined,
  });
  assert.equal(
    rules,
    cardrules.rules("uno players=3 hand_size=5 jump_in=on custom1=draw:others:2+again"),
  );
  const { hand_size, jump_in, custom1, custom2, stacking } = rules.options;
  assert.deepEqual(
    [hand_size, jump_in, custom1, custom2, stacking],
    [5, true, ["draw:others:2", "again"], [], "off"],
  );
});

test("options override those of a Rules object", () => {
  const blef = cardrules.rules("blef players=3");
  assert.equal(cardrules.rules(blef, { players: 5 }), cardrules.rules("blef players=5"));
});

test("the defaults in the table are the game's own", () => {
  for (const game of cardrules.allGames) {
    const defaults = Object.values(cardrules.options(game)).map((row) => [row.name, row.default]);
    assert.equal(cardrules.rules(game, Object.fromEntries(defaults)), cardrules.rules(game));
  }
});

test("the table gives each option's range", () => {
  const { players, deck, custom1 } = cardrules.options("uno");
  assert.deepEqual([players.type, players.default, players.min, players.max], ["number", 4, 2, 10]);
  assert.deepEqual([deck.choices, deck.min], [["swap", "shuffle", "classic"], null]);
  assert.deepEqual([custom1.maxItems, custom1.separator, custom1.max], [4, "+", 20]);
  assert.equal(cardrules.options("liars_poker").cards.default, "auto");
});

test("options that contradict each other are both named", () => {
  assert.throws(
    () => cardrules.rules("uno", { teams: true, players: 3 }),
    ({ code, key, otherKey }) =>
      code === "conflict" && [key, otherKey].sort().join() === "players,teams",
  );
});

test("a fault in an object of options has no line or column", () => {
  assert.throws(() => cardrules.rules("uno", { handSize: 99 }), {
    key: "hand_size",
    line: null,
    column: null,
    offset: null,
    message: /^(?!.*line \d)/,
  });
});

test("rules list their decks, moves and claims", () => {
  const sizes = (text) =>
    ["deck", "moves", "claims"].map((list) => cardrules.rules(text)[list].length);
  assert.deepEqual(sizes("uno"), [112, 91, 0]);
  assert.deepEqual(sizes("liars_poker"), [52, 563 + 2 + 52, 563]);
  assert.deepEqual(
    ["2c", "3c"].map((card) => cardrules.rules("liars_poker").isWild(card)),
    [true, false],
  );
});

test("a list of cards is held to the deck, as text is", () => {
  const rules = cardrules.rules("liars_poker");
  assert.equal(rules.cards(["ace of spades", 0, rules.card("Kd")]).join(), "As,2c,Kd");
  assert.throws(() => rules.cards(["As", "As"]), { message: /copies of As/, line: null });
  assert.throws(() => rules.cards(["As,Kd"]), { code: "syntax" });
  assert.throws(() => rules.cards([cardrules.rules("uno").card("R5")]), { code: "wrong_game" });
});

test("a verdict tells what each card does", () => {
  const { holds, parts } = cardrules.checkClaim("KK33", "7d,Ks,Kh,Kd,2c");
  const roles = parts.map(({ role, rank }) => `${role} ${rank}`).sort();
  assert.equal(holds, false);
  assert.deepEqual(roles, ["missing 3", "natural 13", "natural 13", "spare 13", "wild 3"]);
  const wild = parts.find(({ role }) => role === "wild");
  assert.deepEqual([wild.card.text, wild.index], ["2c", 4]);
});

test("a view's odds are those of its own cards", () => {
  const state = cardrules.loads("liars_poker players=2 hand0=As,9c hand1=Kd");
  const odds = state.view(0).odds();
  assert.equal(odds.length, 563);
  // Three aces and four deuces, of the fifty cards not seen, complete the pair.
  assert.ok(Math.abs(odds[state.rules.move("AA").number] - 7 / 50) < 1e-12);
});

test("claims compare by strength", () => {
  const pairs = [
    ["AA", "3322"],
    ["5-9s", "5-9h"],
    ["5xK", "AAAA"],
  ];
  assert.deepEqual(
    pairs.map(([a, b]) => cardrules.compareClaims(a, b)),
    [-1, 0, 1],
  );
  assert.throws(() => cardrules.compareClaims("AA", "challenge"), { code: "no_such_move" });
});

test("real cards are scored", () => {
  assert.equal(cardrules.unoPoints("R7, blue skip, W4, WH"), 7 + 20 + 50 + 40);
  assert.deepEqual(cardrules.unoScoreRound([450, 10, 0, 5], [[], "W,R1", 9, null], 0), {
    scores: [510, 10, 0, 5],
    winners: [0],
  });
  assert.throws(() => cardrules.unoScoreRound([0, 0], [0, 1, 2], 0), { code: "range" });
  assert.throws(() => cardrules.unoScoreRound([0, 0], [5, 5], 0), /went out/);
});
