import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Starts the `chromium` on PATH, or the program that FIREFOX or CHROMIUM names, set to little motion. */
export async function launch() {
  const name = process.env.FIREFOX ?? process.env.CHROMIUM ?? "chromium";
  const places = process.env.PATH.split(delimiter).map((directory) => resolve(directory, name));
  const executablePath = places.find(existsSync);
  if (!executablePath) throw new Error(`${name} is not on PATH; set CHROMIUM to a browser`);
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  const browser = await (process.env.FIREFOX
    ? firefox.launch({
        executablePath,
        channel: "moz-firefox",
        firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
      })
    : chromium.launch({ executablePath, args: [...QUIET, "--force-prefers-reduced-motion"] }));
  after(() => browser.close());
  return browser;
}

/** The address of a server that listens on loopback. */
export function addressOf(server) {
  return `http://127.0.0.1:${server.address().port}/`;
}
