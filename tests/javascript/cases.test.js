// The cases of tests/cases, whose README explains their fields.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { CardrulesError, IllegalMove, load } from "cardrules";
import { parse } from "smol-toml";

import { filesIn, read } from "./support/checkout.js";

const cardrules = await load();

const ANSWERS = {
  sizes: (state) => state.handSizes,
  places: (state) => state.places,
  legal_count: (state) => state.legalMoves().length,
  to_move: (state) => state.seatsToMove(),
  to_ask: (state) => state.seatsToAsk(),
  timeout: (state) => state.timeoutMove().text,
};

function pairs(text) {
  const words = text.split(/\s+/).map((word) => word.split("="));
  return words.filter((pair) => pair.length === 2);
}

function checkSave(state, expected) {
  assert.ok(cardrules.loads(state.dumps()).equals(state));
  const saved = Object.fromEntries(pairs(state.dumps()));
  saved.top = saved.discard?.split(",").at(-1);
  for (const [key, wanted] of pairs(expected)) {
    const found = saved[key] ?? "none";
    const [head, tail] = wanted.split("*");
    if (tail === undefined) {
      const tidy = (list) => (/^hand\d+$/.test(key) ? list.split(",").sort().join() : list);
      assert.equal(`${key}=${tidy(found)}`, `${key}=${tidy(wanted)}`);
    } else {
      assert.ok(found.startsWith(head) && found.endsWith(tail), `${key}=${found}`);
    }
  }
}

function attempt(state, text) {
  const [move, seat] = text.split(":").reverse();
  state.apply(move, seat && Number(seat));
}

function refusal(run, kind = CardrulesError) {
  try {
    run();
  } catch (error) {
    if (error instanceof kind) return error;
    throw error;
  }
  assert.fail("it was accepted");
}

function checkNoneLeft(fields) {
  assert.deepEqual(Object.keys(fields), [], "a case of this kind has no such field");
}

function runText({ text, expect = "", same_as, viewer, sees, allows = [], refuses = [], ...rest }) {
  const state = cardrules.loads(text, { seed: 1 });
  checkSave(state, expect);
  if (same_as !== undefined) assert.ok(state.equals(cardrules.loads(same_as, { seed: 1 })));
  if ((viewer ?? sees) !== undefined) {
    const view = state.view(viewer);
    checkSave(view, sees);
    assert.deepEqual(view.handSizes, state.handSizes);
    assert.equal(view.legalMoves(viewer).join(), state.legalMoves(viewer).join());
  }
  for (const move of allows) attempt(state, move);
  for (const [move, status] of refuses.map((refused) => refused.split("="))) {
    const { code } = refusal(() => attempt(state, move), IllegalMove);
    assert.equal(`${move}=${code}`, `${move}=${status ?? code}`);
  }
  for (const [field, wanted] of Object.entries(rest)) {
    const legal = /^legal(\d+)?$/.exec(field);
    assert.ok(legal ?? ANSWERS[field], `a case of this kind has no field ${field}`);
    const found = legal
      ? state.legalMoves(legal[1] && Number(legal[1])).join(" ")
      : ANSWERS[field](state);
    assert.deepEqual({ [field]: found }, { [field]: wanted });
  }
}

function runVerdict({ claim, rules, cards, holds, ...rest }) {
  checkNoneLeft(rest);
  assert.equal(cardrules.checkClaim(claim, cards, rules).holds, holds);
}

function runOdds({ claim, rules, known, unknown, odds, ...rest }) {
  checkNoneLeft(rest);
  const found = cardrules.claimOdds(claim, known, unknown, rules);
  assert.ok(Math.abs(found - odds) <= 1e-9 * odds, `${found} is not ${odds}`);
}

function runTyping({ rules: text, reads = [], unclear = [], status, ...rest }) {
  checkNoneLeft(rest);
  const rules = cardrules.rules(text);
  for (const [typed, short] of reads) assert.equal(rules.move(typed).text, short, typed);
  for (const typed of unclear) {
    const { code } = refusal(() => rules.move(typed));
    assert.equal(code, status ?? code, typed);
  }
}

function run(given) {
  if ("text" in given) runText(given);
  else if ("cards" in given) runVerdict(given);
  else if ("claim" in given) runOdds(given);
  else runTyping(given);
}

function runRefused({ error: words = "", status, at = "", ...given }) {
  assert.match(Object.keys(given).join(" "), /^((text|rules|claim|cards|known|unknown) ?)+$/);
  if (at.includes("offset=")) given.text = new TextEncoder().encode(given.text);
  const error = refusal(() => run(given));
  assert.ok(error.message.includes(words), error.message);
  assert.equal(error.code, status ?? error.code);
  for (const [part, wanted] of pairs(at)) {
    const found = error[part.replace(/_(.)/, (_, letter) => letter.toUpperCase())];
    assert.equal(`${part}=${found === null ? "none" : found}`, `${part}=${wanted}`);
  }
}

const files = filesIn("tests/cases", ".toml");
assert.ok(files.length > 0);
for (const file of files) {
  describe(file, () => {
    for (const [name, given] of Object.entries(parse(read(file)))) {
      const refused = "error" in given || ("status" in given && !("unclear" in given));
      test(name, () => (refused ? runRefused(given) : run(given)));
    }
  });
}
