// The table offers what the library has: the editions, the bots, the recipes and hints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "./support/checkout.js";
import {
  assertUsable,
  at,
  breathe,
  button,
  cardrules,
  hand,
  openTable,
  POKER,
  stateOf,
  texts,
  UNO,
  windUntil,
} from "./support/table.js";

const FLIP =
  "uno_flip players=2 seed=1 hand0=RF/P8,R1/P3,G2/TE hand1=B1/VE,Y7/O2 discard=G3/V2,R5/T5";

async function backsShown(page) {
  await button(page, "Look at the cards of Otter").click();
  const backs = await texts(page.getByRole("dialog").getByRole("img"));
  await page.keyboard.press("Escape");
  return backs.sort();
}

test("UNO Flip shows the backs of the other hands, and turns the table dark", async () => {
  const page = await at(`${FLIP} draw=Y9/V4`);
  const felt = () =>
    page.locator(".table").evaluate((table) => getComputedStyle(table).getPropertyValue("--felt"));
  const brightness = async () =>
    (await felt()).match(/\d+/g).reduce((sum, part) => sum + Number(part), 0);
  assert.deepEqual(await backsShown(page), ["orange 2", "purple skip everyone"]);
  await page.getByRole("button", { name: /^Draw pile, showing purple 4/ }).waitFor();
  const light = await brightness();
  await button(page, "red flip").click();
  await windUntil(page, page.getByText("Otter is thinking"));
  assert.deepEqual(await backsShown(page), ["blue 1", "yellow 7"]);
  assert.deepEqual(await hand(page), ["pink 3", "teal skip everyone"]);
  assert.ok((await brightness()) < light / 2);
  await assertUsable(page);
});

test("the page of UNO Flip is the same whatever the hidden faces are", async () => {
  const markup = async (text) => (await at(`${text} draw=Y9/V4`)).locator("body").innerHTML();
  const other = FLIP.replace("R1/P3", "R1/V2").replace("B1/VE,Y7/O2", "B1/VE,Y8/O2");
  assert.equal(await markup(FLIP), await markup(other));
});

test("a person who is knocked out of UNO No Mercy skips to the end of the round", async () => {
  const hands = "hand0=G1,G2,G3 hand1=R1,R2,B2 hand2=RD4,Y1,Y2 discard=R5 turn=2 moves RD4";
  const page = await at(`uno_no_mercy players=3 seed=1 hand_size=3 mercy=6 target=5000 ${hands}`, {
    pace: "relaxed",
  });
  await assertUsable(page);
  await button(page, "Draw 4").click();
  await windUntil(page, button(page, "Skip to the result"));
  await page.locator(".mine .who").getByText("Knocked out").waitFor();
  await button(page, "Skip to the result").click();
  await windUntil(page, page.locator("dialog.result"));
  const { scores } = await stateOf(page);
  const winner = ["You", "Otter", "Magpie"][scores.findIndex((score) => score > 0)];
  await page.getByRole("heading", { name: `${winner} won round 1` }).waitFor();
  assert.equal((await texts(page.locator("dialog .who small")))[0], "Knocked out");
});

test("a skip that comes while the last card is in the air stops at that round's result", async () => {
  const hands = "hand0=G1,G2,G3 hand1=R1 hand2=RD4,Y1,Y2 discard=R5 turn=2 moves RD4, accept";
  const rules = "uno_no_mercy players=3 seed=1 hand_size=3 mercy=6 target=5000";
  const page = await at(`${rules} ${hands}`, { pace: "relaxed" });
  await windUntil(page, page.getByRole("log").getByText("Otter played"));
  await button(page, "Skip to the result").click();
  await windUntil(page, page.getByRole("heading", { name: "Otter won round 1" }));
  assert.equal((await stateOf(page)).round, 1);
});

test("no two faces of a game look alike without their colours", async () => {
  for (const game of cardrules.allGames.filter((each) => each !== "liars_poker")) {
    const { deck, deckBacks } = cardrules.rules(game);
    for (const [side, faces] of Object.entries({ light: deck, dark: deckBacks })) {
      if (faces.length === 0) continue;
      const [spare, ...numbers] = faces.filter(
        ({ symbol, figure }) => symbol === "number" && figure,
      );
      const options = { uno_flip: `side=${side}`, uno_no_mercy: "mercy=0" }[game] ?? "";
      const held = [...new Set(faces)];
      const page = await at(
        `${game} players=2 seed=1 ${options} hand0=${held} hand1=${spare} discard=${numbers.at(-1)}`,
      );
      const drawings = await page
        .locator(".hand svg")
        .evaluateAll((all) => all.map((svg) => svg.innerHTML.replace(/class=".*?"/g, "")));
      assert.equal(new Set(drawings).size, held.length, `${game}, ${side}`);
    }
  }
});

test("each recipe of the manual that needs no host is one tap away", async () => {
  const manual = readFileSync(join(ROOT, "docs/recipes.md"), "utf8");
  const recipes = [...manual.matchAll(/```cardrules\n(.*?)```/gs)]
    .map(([, text]) => cardrules.loads(text, { seed: 1 }).rules)
    .filter(({ options }) => !options.referee);
  assert.ok(recipes.length >= 5);
  const page = await openTable();
  const reached = [];
  for (const [index, game] of cardrules.allGames.entries()) {
    await page
      .getByRole("button", { name: /^Settings/ })
      .nth(index)
      .click();
    for (const preset of await page
      .getByRole("group", { name: "Presets" })
      .getByRole("button")
      .all()) {
      await preset.click();
      assert.equal(await preset.getAttribute("aria-pressed"), "true");
      const { options } = await page.evaluate(
        (key) => JSON.parse(localStorage[key]),
        `cardrules.${game}`,
      );
      assert.equal(options.uno_call, game === "liars_poker" ? undefined : "early");
      reached.push(cardrules.rules(game, { ...options, uno_call: undefined }).text);
    }
    await button(page, "Back").click();
    await breathe(page);
  }
  assert.deepEqual(
    recipes.map(String).filter((text) => !reached.includes(text)),
    [],
  );
});

test("the bots think in a worker, and a hint marks a move without making it", async () => {
  // Going out on the skip is the only way to win before Otter does.
  const page = await at(
    "uno players=2 seed=1 target=0 uno_call=auto discard=R3 hand0=R5,RS hand1=R1",
  );
  await page.keyboard.press("h");
  await page.getByText("Hint: play the red skip.").waitFor();
  assert.deepEqual(await texts(page.locator(".hinted:focus .card")), ["red skip"]);
  assert.equal((await hand(page)).length, 2);
  assert.equal(page.workers().length, 1);
});

test("a hinted claim is ready in the picker", async () => {
  const page = await at(POKER);
  await button(page, "Hint").click();
  const [, claim] = /claim (.*)\./.exec(await page.getByText(/^Hint: claim/).textContent());
  await button(page, "Make a claim").click();
  await breathe(page);
  await button(page, `Claim ${claim}`).click();
  assert.equal((await stateOf(page)).claims[0].move.english, claim);
});

test("the match ends with every seat's place", async () => {
  const page = await at(`${UNO} target=0 hand0=R5 moves R5`.replace("R1,R2,G7", "W,G7"));
  assert.deepEqual(await texts(page.locator(".places li")), ["1st You", "2nd Magpie", "3rd Otter"]);
});

test("opponents are easy, normal or hard in every game", async () => {
  const page = await openTable();
  for (const index of cardrules.allGames.keys()) {
    await page
      .getByRole("button", { name: /^Settings/ })
      .nth(index)
      .click();
    const level = page.getByLabel("Bot of opponent 1");
    assert.equal(await level.inputValue(), "normal");
    assert.deepEqual(await texts(level.locator("option")), ["Easy", "Normal", "Hard"]);
    await button(page, "Back").click();
    await breathe(page);
  }
});

test("a bot is asked with what its seat remembers, even after a reload", async () => {
  const page = await at(
    "uno players=2 seed=1 seven_zero=on hand0=R0,G1,G2 hand1=Y1,Y2,Y3 discard=R3",
  );
  await button(page, "red 0").click();
  await page.reload();
  await button(page, "Scores").click();
  const spy = await page.evaluateHandle(() => ({
    question: new Promise((resolve) => (Worker.prototype.postMessage = resolve)),
  }));
  await page.keyboard.press("Escape");
  const { view, memory } = await spy.evaluate(({ question }) => question);
  assert.throws(() => cardrules.loads(view).hand(0), { code: "hidden" });
  const recalled = cardrules.loadMemory(memory).recall(cardrules.loads(view));
  assert.equal(String(recalled.hand(0)), "Y1,Y2,Y3");
});
