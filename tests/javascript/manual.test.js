// Every js block of the manual runs as a program, and prints what its `// =>` comments say.

import assert from "node:assert/strict";
import { test } from "node:test";

import { filesIn, read } from "./support/checkout.js";
import { newProject } from "./support/project.js";

const project = newProject();
const pages = ["README.md", ...filesIn("docs", ".md"), "tests/compat/1.0.0/manual.md"];
const blocks = pages.flatMap((page) => {
  const text = read(page);
  return [...text.matchAll(/^```(?:js|javascript)\n(.*?)^```/gms)].map((match) => ({
    place: `${page}:${text.slice(0, match.index).split("\n").length}`,
    code: match[1],
  }));
});
assert.ok(blocks.length > 0);

for (const { place, code } of blocks) {
  test(place, () => {
    project.write("example.js", code);
    const printed = project.run(process.execPath, "example.js").split("\n");
    for (const [, line] of code.matchAll(/\/\/ => (.*)/g)) {
      assert.ok(printed.includes(line), `${line} is not among:\n${printed.join("\n")}`);
    }
  });
}
