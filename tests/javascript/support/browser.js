import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";

/** Starts the `chromium` on PATH, or the program that CHROMIUM names. */
export async function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  const places = process.env.PATH.split(delimiter).map((directory) => resolve(directory, name));
  const executablePath = places.find(existsSync);
  if (!executablePath) throw new Error(`${name} is not on PATH; set CHROMIUM to a browser`);
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  after(() => browser.close());
  return browser;
}

/** The address of a server that listens on loopback. */
export function addressOf(server) {
  return `http://127.0.0.1:${server.address().port}/`;
}
