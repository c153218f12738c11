// For each line that it reads, runs that simulation and prints its seconds and its moves.

import { createInterface } from "node:readline";

import { load } from "../../build/npm/index.js";

const { simulate } = await load();
for await (const line of createInterface({ input: process.stdin })) {
  const [rules, bots, games, seed] = JSON.parse(line);
  const start = performance.now();
  const { moves } = simulate(rules, bots, games, { seed });
  console.log(JSON.stringify([(performance.now() - start) / 1000, moves]));
}
