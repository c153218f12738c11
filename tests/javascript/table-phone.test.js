// On a small phone, either way up, all that a move needs is in view and fits a thumb.

import assert from "node:assert/strict";
import { test } from "node:test";

import { at, breathe, button, cardrules, POKER, SIZES, texts, UNO } from "./support/table.js";

const THUMB = 40;

/** A dealt match, played on by bots until the person faces a move that `suits`. */
function until(rules, suits = () => true) {
  let state = cardrules.new(rules, { seed: 5 }).apply("deal");
  for (let seed = 0; state.turn !== 0 || !suits(state); seed++) {
    const smallest = state.phase === "bid" && state.legalMoves()[0];
    state = state.apply(smallest || state.botMove("eager", { seed }));
  }
  return state.dumps();
}

const allClaimed = (state) => state.claims.length >= state.players;
const POSITIONS = {
  "a colour to name": `${UNO} hand0=W,G1 moves W`,
  "a challenge": `${UNO} hand0=G1,G2 turn=2 moves W4,blue`.replace("B1,B2", "R9,W4"),
  "ten seats": until("uno players=10"),
  "UNO Flip": until("uno_flip", ({ side, phase }) => side === "dark" && phase === "play"),
  "a hand of twenty": until("uno_no_mercy hand_size=20 mercy=0"),
  "common cards": until("liars_poker common_cards=3", allClaimed),
  "eight claims": until("liars_poker players=8", allClaimed),
};

/** What is wrong with the elements that `selector` finds: off screen, covered, or too small. */
function faultsOf(page, selector, least = 0) {
  return page.locator(selector).evaluateAll((all, size) => {
    if (all.length === 0) return ["there are none"];
    return all.flatMap((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const name = element.textContent || element.outerHTML.slice(0, 80);
      if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) {
        return `${name} is off screen`;
      }
      if (Math.min(width, height) < size) return `${name} is ${width} by ${height}`;
      const points = size
        ? [8, size - 8].map((inset) => [left + inset, top + inset])
        : [[left + width / 2, top + height / 2]];
      const seen = points.every((point) => element.contains(document.elementFromPoint(...point)));
      return seen ? [] : `${name} is covered`;
    });
  }, least);
}

for (const [name, text] of Object.entries(POSITIONS)) {
  test(`the table fits a phone with ${name}`, async () => {
    const page = await at(text);
    const { family, players } = cardrules.loads(text);
    for (const size of [SIZES.phone, SIZES.landscape]) {
      await page.setViewportSize(size);
      assert.deepEqual(await faultsOf(page, ":is(.bar, .prompt, .mine) button", THUMB), []);
      assert.deepEqual(
        await faultsOf(page, ".prompt p, .discard, .claim h2, .common .card, .said, .tag"),
        [],
      );
      assert.equal(await page.locator(".said span").count(), family === "uno" ? 0 : players);
      assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    }
  });
}

for (const name of ["phone", "landscape"]) {
  test(`claims can be chosen by thumb, and the chosen one is in sight: ${name}`, async () => {
    const page = await at(`${POKER} turn=0 claims=K`, {}, SIZES[name]);
    await button(page, "Raise").click();
    await breathe(page);
    await button(page, "Full house").click();
    assert.deepEqual(
      await faultsOf(page, "[aria-label=Rank] button, .chips [aria-pressed=true]", THUMB),
      [],
    );
    await page.locator(".claims label").first().click();
    for (let step = 0; step < 11; step++) await page.keyboard.press("ArrowDown");
    assert.deepEqual(await texts(page.locator("label:has(:checked) .words")), [
      "Twos full of aces",
    ]);
    assert.deepEqual(await faultsOf(page, "label:has(:checked), dialog footer button", THUMB), []);
    assert.deepEqual(await faultsOf(page, ".known .card"), []);
  });
}
