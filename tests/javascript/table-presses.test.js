// At the table, a press does what the player meant.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  at,
  breathe,
  button,
  hand,
  openTable,
  POKER,
  stateOf,
  storedSave,
  UNO,
  windUntil,
} from "./support/table.js";

const offered = (page) =>
  page.getByRole("radio").evaluateAll((all) => all.map(({ value }) => value));
const logged = (page, text) => page.getByRole("log").getByText(text);

/** Types in the claim search and presses Enter, which must make no claim. Returns the note. */
async function searchInVain(page, text) {
  const save = await storedSave(page);
  await page.getByRole("searchbox").fill(text);
  await page.keyboard.press("Enter");
  assert.equal(await storedSave(page), save);
  return page.getByRole("dialog").getByRole("status").textContent();
}

test("a typed claim that is too weak is not swapped for another", async () => {
  const page = await at(`${POKER} turn=0 claims=KKK`);
  await page.keyboard.press("r");
  for (const text of ["three queens", "two pair", "pair of aces"]) {
    assert.match(await searchInVain(page, text), /too weak: you must beat three kings/);
    assert.deepEqual(await offered(page), []);
  }
});

test("a kind of hand finds claims of that kind, and says what it lacks", async () => {
  const page = await at(`${POKER} turn=0 claims=K`);
  await page.keyboard.press("r");
  for (const [text, lacks, shape] of [
    ["two pair", "its two ranks", /^(.)\1(?!\1)(.)\2$/],
    ["Full house", "its two ranks", /^(.)\1\1(?!\1)(.)\2$/],
    ["full house kings", "its second rank", /^(KKK..|...KK)$/],
    ["straight", "its ends", /^.-.$/],
    ["straight flush", "its ends and its suit", /^.-.[cdhs]$/],
    ["three of a kind", "its rank", /^(.)\1\1$/],
  ]) {
    assert.match(await searchInVain(page, text), new RegExp(`lacks ${lacks}`));
    const claims = await offered(page);
    assert.ok(claims.length > 10, text);
    for (const claim of claims) assert.match(claim, shape);
  }
  assert.equal(await searchInVain(page, "zebra"), "No claim is like that.");
  assert.match(await searchInVain(page, "liar"), /not a claim/);
});

test("the focus stays on a card while a bot calls", async () => {
  const page = await at(`${UNO} hand0=R5,R6,R7 exposed=2`.replace("B1,B2,Y7", "B1"));
  await page.keyboard.press("End");
  await windUntil(page, logged(page, "Magpie called UNO"));
  await page.clock.runFor(1000);
  await page.keyboard.press("Enter");
  assert.equal((await stateOf(page)).top.text, "R7");
});

for (const [when, ms] of [
  ["as", 0],
  ["after", 2000],
]) {
  test(`the focus stays on a colour, and Enter names it ${when} a bot catches`, async () => {
    const page = await at(`${UNO} hand0=W,G1 moves W`);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await windUntil(page, logged(page, "caught"));
    await page.clock.runFor(ms);
    await page.keyboard.press("Enter");
    assert.equal((await stateOf(page)).color, "blue");
  });
}

for (const how of ["key", "button"]) {
  test(`UNO is called by ${how} while the card is still in the air`, async () => {
    const page = await at(`${UNO} hand0=R5,G1`, { pace: "normal" });
    await button(page, "red 5").click();
    await page.clock.runFor(150);
    assert.equal(await page.locator(".flights .card").count(), 1);
    await (how === "key" ? page.keyboard.press("u") : button(page, "UNO!").click());
    await windUntil(page, logged(page, "Otter played"));
    assert.deepEqual(await hand(page), ["green 1"]);
  });
}

test("a card can be played straight after an early call", async () => {
  const page = await at(`${UNO} uno_call=early hand0=R5,G1`);
  await page.keyboard.press("u");
  await page.keyboard.press("Enter");
  const { top, exposed } = await stateOf(page);
  assert.deepEqual([top.text, exposed], ["R5", []]);
});

for (const how of ["click", "Enter", "Space"]) {
  test(`a double ${how} on Draw does not also pass`, async () => {
    const page = await at(`${UNO} hand0=G1,G2,Y5 draw=B9`);
    const { x, y, width, height } = await button(page, "Draw").boundingBox();
    const press = () =>
      how === "click" ? page.mouse.click(x + width / 2, y + height / 2) : page.keyboard.press(how);
    await press();
    await page.clock.runFor(400);
    await button(page, "Pass").waitFor();
    await press();
    assert.equal((await stateOf(page)).phase, "drawn");
    await breathe(page);
    await press();
    assert.equal((await stateOf(page)).turn, 1);
  });
}

test("Enter after Next round makes no claim, however often it is pressed", async () => {
  const page = await at(`${POKER} moves AAAA, challenge`);
  await page.keyboard.press("Enter");
  await windUntil(page, button(page, "Make a claim"));
  for (let presses = 0; presses < 3; presses++) {
    await breathe(page);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("searchbox").waitFor();
  const { round, claims } = await stateOf(page);
  assert.deepEqual([round, claims], [2, []]);
});

test("the wheel over Target scrolls the page", async () => {
  const page = await openTable();
  await button(page, "Settings for UNO").click();
  await page.getByLabel("Target").click();
  const scrolled = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => addEventListener("scroll", () => resolve(true))),
  }));
  await page.mouse.wheel(0, 120);
  await scrolled.evaluate(({ done }) => done);
  assert.equal(await page.getByLabel("Target").inputValue(), "500");
  assert.equal(await page.locator("[type=number]").count(), 0);
});
