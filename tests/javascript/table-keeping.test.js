// At the table, nothing is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  assertUsable,
  at,
  breathe,
  button,
  cardrules,
  hand,
  inOtherTab,
  openTable,
  stateOf,
  storedSave,
  texts,
  UNO,
  windUntil,
} from "./support/table.js";

const UNDER_WAY = `${UNO} hand0=G1,G2,Y5 draw=B9`;
const question = (page) => page.getByRole("dialog", { name: "Start a new game?" });

async function openSettings(page, title = "UNO") {
  await breathe(page);
  if (await button(page, "Menu").isVisible()) await button(page, "Menu").click();
  await button(page, `Settings for ${title}`).click();
}

test("a game survives a reload", async () => {
  const page = await at(UNDER_WAY);
  await page.keyboard.press("d");
  await windUntil(page, button(page, "Pass"));
  const save = await storedSave(page);
  await page.reload();
  await button(page, "Pass").waitFor();
  assert.deepEqual(await hand(page), ["green 1", "green 2", "blue 9", "yellow 5"]);
  assert.match(await page.getByRole("log").textContent(), /blue 9/);
  assert.equal(await storedSave(page), save);
});

test("a damaged save is reported, and left in place", async () => {
  const damaged = cardrules.loads(`${UNO} hand0=G1`).dumps().replace("G1", "G2");
  const page = await at(damaged);
  assert.match(await page.getByRole("alert").textContent(), /could not be read.*checksum/);
  await button(page, "Play UNO").click();
  await question(page).waitFor();
  assert.equal(await storedSave(page), damaged);
});

test("a match is replaced only after a question, which Enter answers with no", async () => {
  const page = await at(UNDER_WAY);
  await button(page, "Menu").click();
  await button(page, "Play Liar’s Poker").press("Enter");
  await question(page).waitFor();
  await assertUsable(page);
  await breathe(page);
  await page.keyboard.press("Enter");
  await question(page).waitFor({ state: "detached" });
  await openSettings(page);
  await page.getByLabel("Your name").press("Enter");
  await question(page).waitFor();
  assert.equal(await storedSave(page), UNDER_WAY);
  await button(page, "Replace it").click();
  assert.equal((await stateOf(page)).players, 4);
});

test("Enter that is held down does not go past a result", async () => {
  const page = await at(`${UNO} target=0 hand0=R5`);
  await page.keyboard.down("Enter");
  await windUntil(page, page.locator("dialog.result"));
  await breathe(page);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await question(page).count(), 0);
  await page.keyboard.press("Enter");
  await question(page).waitFor();
  assert.deepEqual((await stateOf(page)).winners, [0]);
});

test("a tab that has fallen behind takes up the newer game", async () => {
  const behind = await at(UNDER_WAY);
  await inOtherTab(behind, (ahead) => button(ahead, "Draw").click());
  await button(behind, "Resume").click();
  await button(behind, "Pass").waitFor();
});

test("a tab that was not told of a newer game does not play over it", async () => {
  const page = await at(UNDER_WAY);
  await page.evaluate(() => {
    localStorage["cardrules.match"] = localStorage["cardrules.match"].replace("Y5", "Y6");
  });
  await button(page, "Draw").click();
  await button(page, "Resume").click();
  assert.deepEqual(await hand(page), ["green 1", "green 2", "yellow 6"]);
});

test("two tabs keep each other's settings and match", async () => {
  const page = await openTable();
  await openSettings(page);
  await inOtherTab(page, async (other) => {
    await button(other, "Settings for UNO").click();
    await other.getByLabel("What to add to Custom card 1").selectOption("rotate");
    await button(other, "Add to Custom card 1").click();
    await button(other, "Start the game").click();
  });
  await button(page, "Remove: Every hand moves on a seat").waitFor();
  const save = await storedSave(page);
  await page.getByLabel("Jump in").check();
  await button(page, "Start the game").click();
  await question(page).waitFor();
  assert.equal(await storedSave(page), save);
  await breathe(page);
  await button(page, "Replace it").click();
  const { custom1, jump_in } = (await stateOf(page)).rules.options;
  assert.deepEqual([custom1, jump_in], [["rotate"], true]);
});

test("settings that are edited while an error shows are kept", async () => {
  const page = await openTable();
  await openSettings(page);
  await page.getByLabel("Target").fill("lots");
  await page.getByLabel("Your name").fill("Ace");
  await page.getByLabel("Jump in").check();
  await button(page, "Back").click();
  await breathe(page);
  await button(page, "Play UNO").click();
  await page.getByRole("alert").getByText("“Target” takes a whole number").waitFor();
  await page.reload();
  assert.equal(await page.getByLabel("Target").inputValue(), "lots");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ace");
  assert.ok(await page.getByLabel("Jump in").isChecked());
});

test("a shown hand outlasts a reload, until it is put away", async () => {
  const page = await at(`${UNO} custom1=show:next hand0=C1,G1,G2`);
  await page.keyboard.press("Enter");
  await windUntil(page, page.getByRole("dialog"));
  await page.reload();
  await button(page, "Carry on").waitFor();
  assert.deepEqual(await texts(page.getByRole("dialog").getByRole("img")), [
    "red 1",
    "red 2",
    "green 7",
  ]);
  await button(page, "Carry on").click();
  await page.reload();
  await button(page, "Menu").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("a new pace or name reaches the match, and a new rule does not", async () => {
  const page = await at(`${UNO} hand0=R5,G1`);
  await openSettings(page);
  await page.getByLabel("Pace").selectOption("relaxed");
  await page.getByLabel("Your name").fill("Ace");
  await page.getByLabel("Jump in").check();
  await button(page, "Back").click();
  await breathe(page);
  await button(page, "Resume").click();
  await button(page, "red 5").click();
  await page.clock.runFor(450);
  assert.equal(await page.locator(".flights .card").count(), 1);
  assert.equal(await page.locator(".mine bdi").textContent(), "Ace");
  assert.equal((await stateOf(page)).rules.options.jump_in, false);
});

test("the browser's Back leads to the lobby, and Forward to the match", async () => {
  const page = await at(UNDER_WAY);
  const travel = (steps) => page.evaluate((count) => history.go(count), steps);
  await travel(-1);
  await button(page, "Resume").waitFor();
  await travel(1);
  await button(page, "Draw").waitFor();
  await openSettings(page);
  await page.getByLabel("Pace").waitFor();
  await travel(-1);
  await button(page, "Resume").waitFor();
  assert.equal(await storedSave(page), UNDER_WAY);
});

// Each is the whole of the storage that the table of 1.0.0 left in mid-match.
const OLD = JSON.parse(readFileSync(new URL("support/storage-1.0.0.json", import.meta.url)));

for (const [title, items] of Object.entries(OLD)) {
  test(`a match and settings of ${title} that 1.0.0 stored open whole`, async () => {
    const { save, setup, journal } = JSON.parse(items["cardrules.match"]);
    const state = cardrules.loads(save);
    const page = await openTable({ items });
    assert.deepEqual(
      await hand(page),
      state.hand(0).map((card) => card.english),
    );
    assert.equal(await page.locator(".mine bdi").textContent(), "Ace");
    assert.equal(
      (await texts(page.getByRole("log").locator("li"))).at(-1),
      journal.lines.at(-1).text,
    );
    await button(page, "Scores").click();
    assert.equal(await page.locator("tbody tr").count(), state.round - 1);
    await page.keyboard.press("Escape");

    await openSettings(page, title);
    assert.equal(await page.getByLabel("Pace").inputValue(), setup.pace);
    assert.equal(await page.getByLabel("Bot of opponent 1").inputValue(), setup.bots[1]);
    if (setup.dares.custom1) {
      assert.equal(await page.getByLabel("The dare").inputValue(), setup.dares.custom1);
    }
    await button(page, "Start the game").click();
    await breathe(page);
    await button(page, "Replace it").click();
    assert.equal((await stateOf(page)).rules, state.rules);
  });
}
