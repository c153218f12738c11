// What UNO Flip and UNO No Mercy add to the package.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "cardrules";

const cardrules = await load();
const parts = (card) => [card.symbol, card.figure, card.color, card.points];
const worth = (cards) => cards.reduce((sum, card) => sum + card.points, 0);
const flip = cardrules.loads(
  "uno_flip players=2 hand0=RF/P8,B4/V1,Y9/T5 hand1=G1/O5,G2/TE discard=R7/V5 draw=B2/O8,*,Y2/T1",
);
const mercy = cardrules.loads(
  "uno_no_mercy players=3 hand_size=2 mercy=4 hand0=RD,R1,R2 hand1=G1,G2 hand2=B1 discard=R5",
);

test("a seat sees the backs of other hands and of the pile, and not its own", () => {
  const view = flip.view(0);
  assert.deepEqual([flip.hand(0).join(), flip.backs(0).join()], ["RF,B4,Y9", "P8,V1,T5"]);
  assert.deepEqual([view.backs(0).join(), view.backs(1).join()], ["?,?,?", "TE,O5"]);
  assert.equal(flip.view("spectator").backs(1).join(), "?,?");
  assert.deepEqual([view.side, view.pileBack.text], ["light", "O8"]);
  assert.throws(() => flip.backs(2), { code: "no_such_seat" });
  assert.throws(() => flip.backs(), TypeError);
});

test("a Flip turns everything over", () => {
  const dark = flip.apply("red flip");
  assert.deepEqual([dark.side, dark.top.text, dark.color], ["dark", "V5", "purple"]);
  assert.deepEqual([dark.hand(1).join(), dark.backs(1).join()], ["TE,O5", "G2,G1"]);
  assert.equal(dark.pileBack.text, "Y2");
  assert.equal(dark.apply(dark.hand(1)[1]).color, "orange");
  assert.throws(() => dark.apply("G1"), { code: "wrong_side" });
  const flipped = flip.events("RF", { viewer: 1 }).find(({ kind }) => kind === "flipped");
  assert.deepEqual([flipped.card, flipped.color], [dark.top, "purple"]);
});

test("the deck of UNO Flip has two faces to each card", () => {
  const { deck, deckBacks } = flip.rules;
  assert.deepEqual([deck.length, worth(deck), worth(deckBacks)], [112, 1280, 1480]);
  assert.deepEqual([deck[0].text, deckBacks[0].text], ["R1", "P3"]);
  for (const face of deckBacks) assert.equal(flip.rules.card(face.number), face);
});

test("other games have no sides", () => {
  const { side, pileBack, rules } = mercy;
  assert.deepEqual([side, pileBack, mercy.backs(0), rules.deckBacks], [null, null, [], []]);
  assert.deepEqual(cardrules.rules("blef").deckBacks, []);
});

test("the cards of the editions are taken apart", () => {
  assert.deepEqual(cardrules.gameCards("uno_flip", "PD5, teal skip everyone, WC").map(parts), [
    ["draw", 5, "pink", 20],
    ["skip_everyone", null, "teal", 30],
    ["draw_color", null, null, 60],
  ]);
  assert.deepEqual(mercy.rules.cards("RA WR4 WC").map(parts), [
    ["discard_all", null, "red", 20],
    ["reverse_draw", 4, null, 50],
    ["roulette", null, null, 50],
  ]);
});

test("a seat that reaches the limit is knocked out", () => {
  const state = mercy.apply("RD").apply("accept").view("spectator");
  assert.deepEqual([mercy.knockedOut, mercy.asideSize], [[], 0]);
  assert.deepEqual([state.knockedOut, state.asideSize, state.out], [[1], 4, []]);
  assert.throws(() => mercy.apply("RD").apply("accept").apply("draw", 1), { code: "knocked_out" });
});

test("real cards are scored on the side in play, and a knock-out is worth 250", () => {
  assert.equal(cardrules.unoPoints("PE WC W", "uno_flip"), 130);
  const sheet = (hand, rules) => cardrules.unoScoreRound([0, 0, 0], [[], hand, 7], 0, rules);
  assert.deepEqual(sheet("knocked_out", mercy.rules).scores, [257, 0, 0]);
  assert.throws(() => sheet("knocked_out", "uno players=3"), /knocks no seat out/);
});
