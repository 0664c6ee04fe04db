// Running out of memory, in a process whose wasm memory is capped, and telling that from a panic.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { call } from "../../www/engine/wasm.ts";
import { PANIC } from "../support/panics.js";

const PROGRAM = `
  import { solve, steps } from "./dist/index.js";
  const kept = [];
  const codeOf = (action) => {
    try {
      for (;;) action();
    } catch (error) {
      return error.name + " " + error.code;
    }
  };
  const codes = [codeOf(() => kept.push(steps("2000 0"))), codeOf(() => solve("4096 0"))];
  const whileFull = [kept[0].next().value.kind, solve("3 0").answer];
  for (const search of kept) search.return();
  console.log(JSON.stringify([...codes, ...whileFull, solve("2000 0").answer]));`;

test("abandoned iterators end in a BoardError, and all else goes on", () => {
  const output = execFileSync(process.execPath, ["--wasm-max-mem-pages=4096", "--input-type=module", "-e", PROGRAM]);
  assert.deepEqual(JSON.parse(output), [
    "BoardError out-of-memory",
    "BoardError out-of-memory",
    "expand",
    "2.00",
    "1999.00",
  ]);
});

test("a text that cannot be copied into the wasm is out of memory, not a panic", () => {
  const program = `
    import { solve } from "./dist/index.js";
    try {
      solve("3 0" + " ".repeat(8 << 20));
    } catch (error) {
      console.log(error.code, error.cause.name, solve("3 0").answer);
    }`;
  const output = execFileSync(process.execPath, ["--wasm-max-mem-pages=64", "--input-type=module", "-e", program]);
  assert.equal(String(output), "out-of-memory RuntimeError 2.00\n");
});

test("any other trap is internal, and is logged", (context) => {
  const logged = context.mock.method(console, "error", () => {});
  const trap = new WebAssembly.RuntimeError("unreachable");
  const panic = () => {
    throw trap;
  };
  assert.throws(() => call(panic), { name: "BoardError", code: "internal", cause: trap });
  assert.deepEqual(logged.mock.calls[0].arguments, [PANIC, trap]);
});
