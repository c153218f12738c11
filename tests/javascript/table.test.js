// The table of examples/web, played through the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assertUsable,
  at,
  breathe,
  button,
  cardrules,
  hand,
  openTable,
  POKER,
  SIZES,
  stateOf,
  texts,
  UNO,
  windUntil,
} from "./support/table.js";

const MARKUP = "<b id=x>&amp;";

/** Plays until the round's result is shown, with `move` whenever the prompt has a button. */
async function playRound(page, move) {
  const result = page.locator("dialog.result");
  for (;;) {
    await windUntil(page, result.or(page.locator(".prompt button")));
    if (await result.isVisible()) return;
    await move();
  }
}

test("a round of UNO is played from the first screen by keyboard alone", async () => {
  const page = await openTable();
  await assertUsable(page);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByLabel("Hand size").pressSequentially("3");
  await button(page, "Start the game").press("Enter");
  assert.equal((await stateOf(page)).rules.text, "uno players=4 hand_size=3 uno_call=early");
  await playRound(page, async () => {
    const state = await stateOf(page);
    assert.deepEqual(
      await hand(page),
      state.hand(0).map((card) => card.english),
    );
    await page.keyboard.press("Enter");
    await breathe(page);
  });

  const { scores, handSizes } = await stateOf(page);
  const winner = ["You", "Otter", "Magpie", "Fox"][handSizes.indexOf(0)];
  await page.getByRole("heading", { name: `${winner} won round 1` }).waitFor();
  await assertUsable(page);
  await breathe(page);
  await button(page, "Score sheet").press("Enter");
  assert.deepEqual(await texts(page.locator("tfoot td")), scores.map(String));
  assert.ok((await texts(page.locator("tbody td"))).includes(`+${Math.max(...scores)}`));
  await assertUsable(page);

  await page.keyboard.press("Escape");
  await button(page, "Next round").last().press("Enter");
  assert.equal((await stateOf(page)).round, 2);
});

test("a round of Liar's Poker is played on a phone", async () => {
  const page = await openTable({ size: SIZES.phone });
  await button(page, "Play Liar’s Poker").click();
  await playRound(page, async () => {
    await assertUsable(page);
    if ((await stateOf(page)).claims.length > 3) return button(page, "Challenge").click();
    await page.getByRole("button", { name: /^(Raise|Make a claim)$/ }).click();
    await assertUsable(page);
    await page.locator(".claims label").first().click();
    await breathe(page);
    await page.getByRole("button", { name: /^Claim / }).click();
  });

  const { challenger, loser, claims, counts } = await stateOf(page);
  assert.ok(claims.some(({ seat }) => seat === 0));
  assert.equal(counts[loser], 5);
  assert.equal(await page.locator(".stamp").textContent(), loser === challenger ? "True" : "Bluff");
  assert.equal(await page.locator(".revealed .card").count(), 4 * 6);
  await assertUsable(page);
});

test("cards of one number go down together, after an early call", async () => {
  const page = await at(`${UNO} multi_play=on uno_call=early hand0=R5,G5,B9`);
  await button(page, "red 5").click();
  await windUntil(page, page.getByText("Play another card of that number"));
  await page
    .getByText("you may press U to call UNO before you play")
    .waitFor({ state: "attached" });
  assert.equal(await page.locator(".call.running").count(), 0);
  await page.keyboard.press("u");
  await windUntil(page, page.locator(".tag", { hasText: "Called UNO" }));
  await button(page, "green 5").click();
  await windUntil(page, page.getByText("You have no other card of that number."));
  await button(page, "End turn").click();
  const { turn, exposed, handSizes } = await stateOf(page);
  assert.deepEqual([turn, exposed, handSizes[0]], [1, [], 1]);
});

test("a person who is home names a colour, and watches the bots play for places", async () => {
  const others = "hand1=R1 hand2=B1,B2";
  const page = await at(`uno players=3 seed=1 target=0 places=on discard=R3 hand0=W ${others}`);
  await button(page, "wild").click();
  await windUntil(page, button(page, "Red"));
  await page.getByText("Home, 1st").waitFor();
  await button(page, "Red").click();
  await windUntil(page, page.getByRole("heading", { name: "You won the match" }));
  assert.deepEqual(await texts(page.locator(".places li")), ["1st You", "2nd Otter", "3rd Magpie"]);
});

test("the page is the same whatever the others hold", async () => {
  const markup = async (text) => (await at(text)).locator("body").innerHTML();
  const other = UNO.replace("R1,R2,G7", "W,W4,YS").replace("seed=1", "seed=2");
  assert.equal(await markup(`${UNO} hand0=G1,R5`), await markup(`${other} hand0=G1,R5`));
});

test("a card that does not fit is refused with the reason", async () => {
  const page = await at(`${UNO} hand0=R5,G1,G2`);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page
    .getByRole("status")
    .getByText(/^Green 1: /)
    .waitFor();
  assert.equal((await hand(page)).length, 3);
});

for (const calls of [true, false]) {
  test(`bots wait for a call of UNO, and ${calls ? "honour it" : "catch"}`, async () => {
    const page = await at(`${UNO} hand0=R5,G1`);
    await button(page, "red 5").click();
    await page.clock.runFor(2900);
    assert.deepEqual((await stateOf(page)).exposed, [0]);
    if (calls) await page.keyboard.press("u");
    await windUntil(page, page.getByRole("log").getByText("Otter played"));
    assert.equal((await stateOf(page)).handSizes[0], calls ? 1 : 3);
  });
}

test("a bot that is slow to call UNO can be caught", async () => {
  const page = await at(`${UNO} hand0=G1,G2`.replace("B1,B2,Y7", "R9,B2 turn=2"));
  await windUntil(page, button(page, "Catch Magpie"));
  await button(page, "Catch Magpie").click();
  assert.equal((await stateOf(page)).handSizes[2], 3);
});

test("a challenge shows the bluffer's hand", async () => {
  const page = await at(`${UNO} hand0=G1,G2 turn=2 moves W4,blue`.replace("B1,B2", "R9,W4"));
  await assertUsable(page);
  await button(page, "Challenge").click();
  await windUntil(page, page.getByRole("dialog"));
  assert.deepEqual(await texts(page.getByRole("dialog").getByRole("img")), ["red 9", "yellow 7"]);
  assert.equal((await stateOf(page)).handSizes[2], 2 + 4);
});

test("typed names and dares stay text", async () => {
  const text = `${UNO} custom1=dare:next:3 hand0=G1,G2 turn=2 moves C1`.replace("B1", "C1");
  const page = await at(text, { names: { 2: MARKUP }, dares: { custom1: MARKUP } });
  assert.equal(
    await page.getByRole("status").textContent(),
    `A dare from ${MARKUP} for you: ${MARKUP}`,
  );
  await button(page, "Forfeit and draw").click();
  await windUntil(page, page.getByRole("log").getByText(MARKUP));
  await button(page, "Scores").click();
  await page.getByRole("columnheader", { name: MARKUP }).waitFor();
  assert.equal(await page.locator("#x").count(), 0);
});

test("the picker reaches all 563 claims", async () => {
  const page = await at(POKER);
  await page.keyboard.press("r");
  await page.getByRole("radiogroup").waitFor();
  const found = await page.evaluate(async () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const claims = new Set();
    for (const kind of all("[aria-label='Kind of claim'] button")) {
      await kind.click();
      for (const chip of [kind, ...all("[aria-label='Rank'] button")]) {
        await chip.click();
        for (const radio of all("[type=radio]")) claims.add(radio.value);
      }
    }
    return claims.size;
  });
  assert.equal(found, 563);
});

test("a typed claim shows its odds, and Enter makes it", async () => {
  const page = await at(POKER);
  await page.keyboard.press("r");
  await page.getByRole("searchbox").fill("pair of kings");
  // It is exact unless one of the other two kings is among three cards from 49.
  const odds = Math.round((100 * (46 * 45)) / (49 * 48));
  await page.getByRole("radio", { name: `Pair of kings ${odds}%`, checked: true }).waitFor();
  await page.keyboard.press("Enter");
  assert.equal((await stateOf(page)).claims[0].move.text, "KK");
});

test("the reveal marks what made and what broke the claim", async () => {
  const page = await at(`${POKER} moves KK33, challenge`);
  const marked = (role) => texts(page.locator(`.revealed .marked.${role} .card`));
  assert.deepEqual(await marked("wild"), [cardrules.rules("liars_poker").card("2c").english]);
  assert.deepEqual([(await marked("natural")).length, (await marked("spare")).length], [2, 1]);
  assert.equal(await page.locator(".verdict .missing").count(), 1);
});

test("common cards lie in the middle, and only jokers that count are marked", async () => {
  const page = await at(
    "liars_poker players=2 seed=1 jokers=2 own_jokers=on blanks=1 common_cards=2 turn=0 " +
      "hand0=joker,blank hand1=joker common=Kd,9c claims=KKK",
  );
  const common = page.getByRole("group", { name: "Common cards" }).getByRole("img");
  await common.first().waitFor();
  assert.deepEqual(await texts(common), ["king of diamonds", "9 of clubs"]);
  assert.deepEqual(await hand(page), ["joker", "blank"]);
  await assertUsable(page);
  await button(page, "Challenge").click();
  await windUntil(page, page.locator("dialog.result"));
  assert.equal(await page.locator(".stamp").textContent(), "Bluff");
  const rows = await page.locator(".revealed li").all();
  const marks = await Promise.all(rows.map((row) => texts(row.locator(".mark"))));
  assert.deepEqual(marks, [[], ["as K"], ["✓"]]);
  await assertUsable(page);
});

test("a last card is picked from the fan", async () => {
  const page = await at("liars_poker players=2 seed=1 counts=1,2 dealer=1 moves deal");
  await button(page, "Card 7 of 50").click();
  assert.deepEqual((await stateOf(page)).handSizes, [1, 2]);
});

test("the settings have every option that needs no host", async () => {
  const page = await openTable({ size: SIZES.phone });
  for (const [index, game] of cardrules.allGames.entries()) {
    await page
      .getByRole("button", { name: /^Settings/ })
      .nth(index)
      .click();
    const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
    const { hands, ...options } = cardrules.options(game);
    assert.deepEqual(
      Object.keys(options).filter((name) => !ids.includes(name)),
      ["late_join", "referee"].filter((name) => name in options),
    );
    if (hands) assert.equal(await page.locator(".list-editor li").count(), hands.default.length);
    await assertUsable(page);
    await button(page, "Back").click();
    await breathe(page);
  }
});

test("settings are checked by the library, and reach the match", async () => {
  const page = await openTable();
  await button(page, "Settings for UNO").click();
  await page.getByLabel("Players").selectOption("3");
  await page.getByLabel("Teams").check();
  assert.match(await page.getByRole("alert").textContent(), /Teams/);
  assert.ok(await button(page, "Start the game").isDisabled());
  await page.getByLabel("Teams").uncheck();

  await page.getByLabel("What to add to Custom card 2").selectOption("dare:next:N");
  await button(page, "Add to Custom card 2").click();
  await page.getByLabel(/^How many/).selectOption("5");
  await page.getByLabel("The dare").fill("Hum a tune");
  await page.getByLabel("Your name").fill(MARKUP);
  await button(page, "Start the game").click();

  assert.equal(
    (await stateOf(page)).rules.text,
    "uno players=3 uno_call=early custom2=dare:next:5",
  );
  assert.equal(await page.locator(".mine bdi").textContent(), MARKUP);
  await page.reload();
  await button(page, "Menu").click();
  await button(page, "Settings for UNO").click();
  assert.equal(await page.getByLabel("The dare").inputValue(), "Hum a tune");
});
