// How the package is put together.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";

import { load } from "cardrules";
import ts from "typescript";

import { filesIn, read } from "./support/checkout.js";

/** Follows every import from each module, even one of types alone, and throws at a cycle. */
function checkImports(sources) {
  const cleared = new Set();
  const visit = (name, path) => {
    assert.ok(!path.includes(name), `a cycle: ${[...path, name].join(" -> ")}`);
    if (cleared.has(name)) return;
    for (const { fileName } of ts.preProcessFile(sources[name] ?? "").importedFiles) {
      visit(basename(fileName, ".js"), [...path, name]);
    }
    cleared.add(name);
  };
  for (const name in sources) visit(name, []);
}

test("no modules import each other", () => {
  const paths = filesIn("bindings/javascript/src", ".ts");
  checkImports(Object.fromEntries(paths.map((path) => [basename(path, ".ts"), read(path)])));
});

test("a cycle of types alone would be noticed", () => {
  const sources = { a: 'export { B } from "./b.js";', b: 'import type { A } from "./a.js";' };
  assert.throws(() => checkImports(sources), /a -> b -> a/);
});

test("each function that is built for speed is still in the library", () => {
  const sources = filesIn("lib", ".c").map(read).join("");
  for (const name of read("bindings/javascript/hot.txt").trim().split("\n")) {
    // A macro pastes a game's name to the end of some.
    assert.ok(sources.includes(name.replace(/CR_GAME_\w+$/, "##")), name);
  }
});

test("the package has the library's version", async () => {
  const [, version] = /#define CR_VERSION "(.*)"/.exec(read("include/cardrules/cardrules.h"));
  assert.equal((await load()).version, version);
  assert.equal(JSON.parse(read("bindings/javascript/package.json")).version, version);
});
