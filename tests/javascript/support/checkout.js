// Files of the checkout, by their paths from its top.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

export function read(path) {
  return readFileSync(join(ROOT, path), "utf8");
}

export function filesIn(directory, ending) {
  const names = readdirSync(join(ROOT, directory), { recursive: true });
  return names
    .filter((name) => name.endsWith(ending))
    .map((name) => join(directory, name))
    .sort();
}
