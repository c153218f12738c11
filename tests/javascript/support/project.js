// A newcomer's project outside the checkout, with the tarball of `./dev npm` installed.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { read, ROOT } from "./checkout.js";

const { version } = JSON.parse(read("bindings/javascript/package.json"));
export const TARBALL = join(ROOT, `dist/cardrules-${version}.tgz`);

export function newProject() {
  const directory = mkdtempSync(join(tmpdir(), "cardrules-"));
  after(() => rmSync(directory, { recursive: true }));
  const write = (name, text) => writeFileSync(join(directory, name), text);
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: directory, encoding: "utf8", timeout: 120_000 });
  write("package.json", '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", TARBALL);
  return { directory, write, run };
}
