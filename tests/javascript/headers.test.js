// The binding agrees with the C headers, as the compiler reads them for WebAssembly.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { load } from "cardrules";

import { CR, ENUMS, FUNCTIONS, STRUCTS } from "../../build/npm/abi.js";
import { c } from "../../build/npm/native.js";
import { filesIn, read, ROOT } from "./support/checkout.js";

/** What the binding leaves out, and why. */
const LEFT_OUT = {
  "simulation and batches are for C and Python":
    /^cr_(experiment_|simulate$|batch_|observ|action_)/,
  "JavaScript owns the bytes of a state": /^cr_state_(new|clone|copy)$/,
  "a Map takes a save as its key": /^cr_state_hash$/,
  "games and phases are strings, which the types must list": /^cr_(game|phase)_name$/,
};

const headers = filesIn("include", ".h");
const includes = headers.map((path) => `#include "${path}"\n`).join("");

function compile(source, ...flags) {
  const target = ["--target=wasm32", "-ffreestanding", "-Iinclude", "-fsyntax-only", "-xc", "-"];
  const options = { cwd: ROOT, input: includes + source, maxBuffer: 2 ** 26, encoding: "utf8" };
  return execFileSync("clang", [...flags, ...target], { ...options, stdio: "pipe" });
}

function assertInC(claims) {
  compile(claims.map((claim) => `_Static_assert(${claim}, "");\n`).join(""));
}

const tree = JSON.parse(compile("", "-Xclang", "-ast-dump=json")).inner;
const declared = (kind) => tree.filter((node) => node.kind === kind);
const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);
const functions = declared("FunctionDecl").filter(({ name }) => name.startsWith("cr_"));
const cardrules = await load();

test("the compiler refuses a constant that is wrong", () => {
  assert.throws(() => assertInC(["CR_OK == 1"]), /static.assert/);
});

test("constants have their values", () => {
  const families = Object.entries(ENUMS).flatMap(([family, members]) =>
    Object.entries(members).map(([name, value]) => [`${family}_${name.toUpperCase()}`, value]),
  );
  assertInC([...Object.entries(CR), ...families].map(([name, value]) => `CR_${name} == ${value}`));
});

test("no member of an enumeration is missing", () => {
  const constants = declared("EnumDecl").flatMap((node) => children(node, "EnumConstantDecl"));
  for (const [family, members] of Object.entries(ENUMS)) {
    const prefix = `CR_${family}_`;
    const inC = constants
      .filter(({ name }) => name.startsWith(prefix) && name !== `${prefix}NONE`)
      .map(({ name }) => name.slice(prefix.length).toLowerCase());
    assert.deepEqual(Object.keys(members), inC);
  }
});

test("structs have their sizes, fields and offsets", () => {
  for (const [name, { bytes, fields }] of Object.entries(STRUCTS)) {
    const struct = declared("RecordDecl").find((node) => node.name === `cr_${name}`);
    const inC = children(struct, "FieldDecl").map((field) => field.name);
    assert.deepEqual(
      Object.keys(fields),
      inC.filter((field) => field !== "reserved"),
    );
    assertInC([
      `sizeof(cr_${name}) == ${bytes}`,
      ...Object.entries(fields).map(([field, at]) => `offsetof(cr_${name}, ${field}) == ${at}`),
    ]);
  }
});

test("every function is bound with its parameters, or left out for a reason", () => {
  const reasons = Object.values(LEFT_OUT);
  const wanted = functions
    .filter(({ name }) => !reasons.some((pattern) => pattern.test(name)))
    .map((node) => {
      const types = children(node, "ParmVarDecl").map(({ type }) => type.qualType);
      const letter = (type) => ({ uint64_t: "l", int64_t: "l", double: "d" })[type] ?? "i";
      return [node.name, types.map(letter).join("")];
    });
  assert.deepEqual(FUNCTIONS, Object.fromEntries(wanted));
});

test("every function that is bound is called", () => {
  const source = filesIn("bindings/javascript/src", ".ts").map(read).join("");
  const unused = Object.keys(FUNCTIONS).filter((name) => !RegExp(`c\\.${name}\\b`).test(source));
  assert.deepEqual(unused, []);
});

test("the module exports what is bound", () => {
  const names = Object.keys(c);
  const runtime = ["_initialize", "free", "malloc", "memory"];
  assert.deepEqual(names.sort(), [...runtime, ...Object.keys(FUNCTIONS)].sort());
});

test("the package has the library's version", () => {
  const [, version] = /#define CR_VERSION "(.*)"/.exec(read("include/cardrules/cardrules.h"));
  assert.equal(cardrules.version, version);
  assert.equal(JSON.parse(read("bindings/javascript/package.json")).version, version);
});
