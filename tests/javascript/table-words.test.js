// A newcomer understands the table.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assertUsable,
  at,
  breathe,
  button,
  cardrules,
  openTable,
  POKER,
  stateOf,
  texts,
  UNO,
  windUntil,
} from "./support/table.js";

const titleOf = (game) => cardrules.gameInfo(game).title.replace("'", "’");
const dialogText = (page) => page.getByRole("dialog").textContent();

test("every game says how to play it", async () => {
  const page = await openTable();
  const expected = {
    uno: /Press UNO!.*first to 500/,
    liars_poker: /Deuces are wild.*Claims are exact/,
    uno_flip: /dark one.*Every card turns over/,
    uno_no_mercy: /Hold 25 cards/,
  };
  for (const game of cardrules.allGames) {
    await button(page, `How to play ${titleOf(game)}`).click();
    assert.match(await dialogText(page), expected[game]);
    await page.keyboard.press("Escape");
  }
});

test("the help at the table follows the rules of the match", async () => {
  const page = await at(`${POKER} wild=none exact=off`);
  await button(page, "Help").click();
  assert.doesNotMatch(await dialogText(page), /Deuces are wild|Claims are exact/);
  assert.match(await dialogText(page), /House rules.*Exact: Off/);
  await assertUsable(page);
});

test("help and errors in the settings use the form's words", async () => {
  const faults = [
    [
      "uno",
      { players: 3, teams: true },
      /^“Teams” switched on needs .*, not “Players” set to 3\.$/,
    ],
    ["uno", { deck: "classic", custom1: ["skip"] }, /^“Custom card 1” .* “Deck” set to Classic/],
    ["uno", { target: "" }, /^“Target” takes a whole number from 0 to \d+\.$/],
    ["uno_flip", { players: 10, hand_size: 11 }, /^“Hand size” set to 11/],
    ["uno_no_mercy", { mercy: 3 }, /^“Mercy” set to 3 .* “Hand size” set to 7/],
    ["liars_poker", { max_cards: 5 }, /^A number for “Max cards” needs “Loser” set to More\.$/],
    ["liars_poker", { flush: "top" }, /^“Flush” set to Top needs flush in “Hands”\.$/],
  ];
  const page = await openTable();
  for (const [game, options, words] of faults) {
    const setup = { game, options, names: {}, bots: {}, dares: {}, pace: "normal" };
    await page.evaluate(
      (each) => (localStorage[`cardrules.${each.game}`] = JSON.stringify(each)),
      setup,
    );
    await button(page, `Settings for ${titleOf(game)}`).click();
    assert.match(await page.getByRole("alert").textContent(), words);
    assert.doesNotMatch(await page.locator("main").innerText(), /\S*[=_]\S*|:N|column \d/);
    await button(page, "Back").click();
    await breathe(page);
  }
});

test("a press on the pile takes the cards that are owed, or says why not", async () => {
  const owing = `${UNO} stacking=same hand0=G1,G2 turn=2 moves RD`.replace("B1,B2", "RD,B2");
  const page = await at(owing);
  await page.getByRole("button", { name: /^Draw pile/ }).click();
  assert.equal((await stateOf(page)).handSizes[0], 4);

  await at(`${UNO} hand0=G1,G2 draw=R9 moves draw`);
  await page.getByRole("button", { name: /^Draw pile/ }).click();
  assert.equal(
    await page.getByRole("status").textContent(),
    "You cannot draw now. You drew red 9. Play it?",
  );
});

for (const [cards, winner, why] of [
  ["R9,W4", "You", /Magpie could have played red instead, so .* bluff\. Magpie drew four cards/],
  ["B9,W4", "Magpie", /Magpie had no red card to play instead, so .* fair\. You drew /],
]) {
  test(`the challenge that ${winner} won says so, and why`, async () => {
    const page = await at(`${UNO} hand0=G1,G2 turn=2 moves W4,blue`.replace("B1,B2", cards));
    await button(page, "Challenge").click();
    await windUntil(page, page.getByRole("dialog", { name: `${winner} won the challenge` }));
    assert.match(await dialogText(page), why);
  });
}

test("a challenge in Liar's Poker says who won, and why", async () => {
  const page = await at(`${POKER} moves AAA, challenge`);
  assert.match(await dialogText(page), /Otter won the challenge\. .* 2 cards short/);
});

test("the focus comes back from Scores to the move", async () => {
  const page = await at(`${UNO} hand0=R5,G1,G2`);
  await button(page, "Scores").press("Enter");
  await page.keyboard.press("Escape");
  await page.locator(".hand :focus").waitFor();
  await page.keyboard.press("Enter");
  assert.equal((await stateOf(page)).top.text, "R5");
});

test("a dare and a name that run from right to left are laid out as typed", async () => {
  const [name, dare] = ["שועל!", "שיר 3 שירים!"];
  const text = `${UNO} custom1=dare:next:3 hand0=G1,G2 turn=2 moves C1`.replace("B1", "C1");
  const page = await at(text, { names: { 2: name }, dares: { custom1: dare } });
  const runsLeftward = (locator, typed) =>
    locator.evaluate((element, words) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (!walker.nextNode().data.includes(words));
      const node = walker.currentNode;
      const lefts = [...words].map((_, index) => {
        const range = new Range();
        range.setStart(node, node.data.indexOf(words) + index);
        range.setEnd(node, range.startOffset + 1);
        return range.getBoundingClientRect().right;
      });
      return lefts.every((left, index) => index === 0 || left < lefts[index - 1]);
    }, typed);
  assert.ok(await runsLeftward(page.getByRole("status"), dare));
  await button(page, "Forfeit and draw").click();
  const line = page.getByRole("log").getByText(name);
  await windUntil(page, line);
  assert.ok(await runsLeftward(line.first(), name));
});

test("a player who is out of Liar's Poker skips to the result", async () => {
  const page = await at(
    "liars_poker players=3 seed=1 hand0=9c hand1=Kd,5c,4h hand2=3c,3d,7h moves AAA, challenge",
  );
  await page.getByRole("dialog").getByRole("button", { name: "Skip to the result" }).click();
  await page.getByRole("heading", { name: /won the match/ }).waitFor();
  assert.equal((await texts(page.locator(".places li"))).at(-1), "3rd You");
  await button(page, "Score sheet").click();
  assert.equal(await page.locator("tbody tr").count(), (await stateOf(page)).round - 1);
});
