// The built table of examples/web, open in a browser.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach } from "node:test";

import axe from "axe-core";
import { preview } from "vite";

import { addressOf, launch } from "./browser.js";
import { ROOT } from "./checkout.js";

export const SIZES = { desktop: { width: 1280, height: 800 }, phone: { width: 375, height: 667 } };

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
  const [game] = /uno|liars_poker/.exec(save);
  const usual = { game, options: {}, names: {}, bots: {}, dares: {}, pace: "quick" };
  return JSON.stringify({
    save,
    setup: { ...usual, ...setup },
    journal: { lines: [], rounds: [] },
  });
}

// A new window costs more than most of these tests do, so they share one. Its clock stands still
// until a test winds it on, and its entropy is a fixed series.
const shared = await (await browser.newContext({ reducedMotion: "reduce" })).newPage();
const faults = [];
shared.on("pageerror", (error) => faults.push(error));
await shared.addInitScript(() => {
  let calls = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(++calls);
});
await shared.clock.install({ time: 0 });
await shared.clock.pauseAt(HOUR_MS);
afterEach(() => assert.deepEqual(faults.splice(0), []));

/** Loads the page afresh, with nothing in its storage but the `stored` match. */
export async function openTable({ stored, size = SIZES.desktop } = {}) {
  const address = addressOf(server.httpServer);
  await shared.goto(`${address}icon.svg`);
  await shared.evaluate((match) => {
    localStorage.clear();
    if (match) localStorage.setItem("cardrules.match", match);
  }, stored);
  await shared.setViewportSize(size);
  await shared.goto(address);
  await shared.getByRole("heading", { level: 1 }).waitFor();
  return shared;
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Winds the clock on until something is to be seen. */
export async function windUntil(page, locator) {
  for (let step = 0; step < 400 && !(await locator.first().isVisible()); step++) {
    await page.clock.runFor(250);
  }
  await locator.first().waitFor();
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
