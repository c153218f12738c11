// The tarball, installed outside the checkout.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { load } from "cardrules";
import * as vite from "vite";

import { addressOf, launch } from "./support/browser.js";
import { newProject, TARBALL } from "./support/project.js";

const project = newProject();
const browser = await launch();
const RECORD = "uno players=3 seed=42 moves deal";
const SAVE = (await load()).loads(RECORD).dumps();
const program = (from, show) => `import { load } from "${from}";
  const cardrules = await load();
  cardrules.new("uno");
  ${show}(cardrules.loads("${RECORD}").dumps());`;
const page = (from) =>
  `<!doctype html><script type="module">${program(from, "document.body.append")}</script>`;

async function assertShowsSave(address) {
  const tab = await browser.newPage();
  await tab.goto(address);
  assert.equal(await tab.getByText("crc=").textContent(), SAVE);
  await tab.close();
}

test("it is under 300 KiB and depends on nothing", () => {
  assert.ok(statSync(TARBALL).size < 300 * 1024, `${statSync(TARBALL).size} bytes`);
  const manifest = readFileSync(join(project.directory, "node_modules/cardrules/package.json"));
  assert.doesNotMatch(String(manifest), /dependencies|scripts/i);
});

test("it runs in Node", () => {
  project.write("main.js", program("cardrules", "console.log"));
  assert.equal(project.run(process.execPath, "main.js").trim(), SAVE);
});

test("tools can read its package.json", () => {
  project.write("tool.cjs", `console.log(require("cardrules/package.json").name);`);
  assert.equal(project.run(process.execPath, "tool.cjs").trim(), "cardrules");
});

test("it runs in a plain page", async (context) => {
  project.write("plain.html", page("./node_modules/cardrules/index.js"));
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
    readFile(join(project.directory, url), (_, content) => response.end(content));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  await assertShowsSave(`${addressOf(server)}plain.html`);
});

test("it runs under Vite with no settings, served and built", async (context) => {
  project.write("index.html", page("cardrules"));
  const loopback = { host: "127.0.0.1", port: 0 };
  const config = {
    root: project.directory,
    logLevel: "error",
    server: loopback,
    preview: loopback,
  };
  const development = await (await vite.createServer(config)).listen();
  context.after(() => development.close());
  await assertShowsSave(addressOf(development.httpServer));

  await vite.build(config);
  const built = await vite.preview(config);
  context.after(() => built.close());
  await assertShowsSave(addressOf(built.httpServer));
});

function assertCompiles(source) {
  project.write("main.ts", source);
  const tsc = join(import.meta.dirname, "node_modules/.bin/tsc");
  const flags = "--noEmit --strict --module nodenext --target es2022 --lib es2022".split(" ");
  assert.equal(project.run(tsc, ...flags, "main.ts"), "");
}

test("a program that knows only the names of 1.0.0 still compiles", () => {
  assertCompiles(
    `import { type Color, type Game, load } from "cardrules";
    const titles: Record<Game, string> = { uno: "UNO", liars_poker: "Liar's Poker" };
    const inks: Record<Color, number> = { red: 1, green: 2, blue: 3, yellow: 4 };
    const cardrules = await load();
    const state = cardrules.loads("uno");
    titles[state.game];
    state.game === "uno" ? inks[state.color ?? "red"] : state.counts;
    cardrules.games.map((game) => titles[game]);
    // @ts-expect-error: it would meet games that it has no title for
    cardrules.allGames.map((game) => titles[game]);`,
  );
});

test("its types tell the games and the events apart", () => {
  assertCompiles(
    `import "cardrules/1.1";
    import { type Color, load } from "cardrules";
    const cardrules = await load();
    const scores: number[] = cardrules.new("uno players=3", { seed: 1n, jumpIn: true }).scores;
    // @ts-expect-error: only UNO has scores
    cardrules.new("blef").scores;
    const state = cardrules.loads("uno").apply("deal");
    if (state.game === "uno") state.view(0).top;
    if (state.family !== "uno") state.counts;
    // @ts-expect-error: it may be an edition of UNO
    if (state.game !== "uno") state.counts;
    cardrules.new("uno_flip players=3").backs(0)[0].color === "teal";
    // @ts-expect-error: a viewer must be named
    state.events("draw", {});
    for (const event of state.events("draw", { viewer: "spectator" })) {
      if (event.kind === "color") event.color satisfies Color;
      // @ts-expect-error: only a draw has a reason
      if (event.kind === "passed") event.reason;
    }`,
  );
});
