// The built table of examples/web, open in a browser.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach } from "node:test";

import axe from "axe-core";
import { load } from "cardrules";
import { preview } from "vite";

import { addressOf, launch } from "./browser.js";
import { ROOT } from "./checkout.js";

export const SIZES = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 375, height: 553 },
  landscape: { width: 667, height: 331 },
};

export const cardrules = await load();
/** Positions that lack only the person's hand, or nothing. */
export const UNO = "uno players=3 seed=1 discard=R3 hand1=R1,R2,G7 hand2=B1,B2,Y7";
export const POKER = "liars_poker players=2 seed=1 hand0=Ks,Kh,9c hand1=Kd,2c,4h";

const PATIENCE_MS = 120_000;
const HOUR_MS = 3_600_000;

const browser = await launch();
const server = await preview({
  root: join(ROOT, "examples/web"),
  build: { outDir: join(ROOT, "build/web") },
  preview: { host: "127.0.0.1", port: 0 },
  logLevel: "error",
});
after(() => server.close());

/** What the page keeps for a match that stands at `save`. */
export function storedMatch(save, setup = {}) {
  const [game] = /uno\w*|liars_poker/.exec(save);
  const usual = { game, options: {}, names: {}, bots: {}, dares: {}, pace: "quick" };
  return JSON.stringify({
    save,
    setup: { ...usual, ...setup },
    journal: { lines: [], rounds: [] },
  });
}

// A new window costs more than most of these tests do, so they share one. Its clock stands still
// until a test winds it on, and its entropy is a fixed series.
const shared = await (await browser.newContext({ reducedMotion: null })).newPage();
shared.context().setDefaultTimeout(PATIENCE_MS);
const faults = [];
shared.on("pageerror", (error) => faults.push(error));
await shared.addInitScript(() => {
  let calls = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(++calls);
});
await shared.clock.install({ time: 0 });
await shared.clock.pauseAt(HOUR_MS);
await shared.goto(addressOf(server.httpServer));
afterEach(() => assert.deepEqual(faults.splice(0), []));

/** Loads the page afresh, with nothing in its storage but the `stored` match and other `items`. */
export async function openTable({ stored, items = {}, size = SIZES.desktop } = {}) {
  await shared.setViewportSize(size);
  await shared.evaluate(
    (all) => {
      history.replaceState(null, "");
      localStorage.clear();
      Object.assign(localStorage, all);
    },
    stored ? { ...items, "cardrules.match": stored } : items,
  );
  await shared.reload();
  await shared.getByRole("heading", { level: 1 }).waitFor();
  return shared;
}

/** Opens the table at a position. */
export function at(text, setup, size) {
  return openTable({ stored: storedMatch(text, setup), size });
}

/** Runs `use` on a second tab, which shares the first one's storage. */
export async function inOtherTab(page, use) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await use(other);
  await other.close();
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Winds the clock on until something is to be seen. The bots think in real time. */
export async function windUntil(page, locator) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await locator.first().isVisible())) {
    assert.ok(Date.now() < deadline, `${locator} did not appear`);
    await page.clock.runFor(250);
  }
}

/** Lets enough of the page's time pass for the next press not to be half of a double one. */
export function breathe(page) {
  return page.clock.runFor(501);
}

export function texts(locator) {
  return locator.evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
}

export function hand(page) {
  return texts(page.getByLabel("Your hand").getByRole("img"));
}

export async function stateOf(page) {
  return cardrules.loads(await storedSave(page));
}

export function storedSave(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("cardrules.match")).save);
}

/** The screen passes axe's accessibility rules, and is no wider than the window. */
export async function assertUsable(page) {
  await page.evaluate(axe.source);
  let done = false;
  const audit = page
    .evaluate(() => axe.run({ resultTypes: ["violations"] }))
    .finally(() => (done = true));
  // axe waits on timers of its own.
  while (!done) await page.clock.runFor(1);
  const { violations } = await audit;
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}
