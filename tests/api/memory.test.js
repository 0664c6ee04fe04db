// A module that has run out of memory. It gets a process of its own, whose wasm memory is capped.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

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
