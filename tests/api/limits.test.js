import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, solve, steps, stringify } from "../../dist/index.js";
import { maze, snakes } from "../support/cases.js";
import { watchMemory } from "../support/memory.js";

watchMemory();
const memory = () => globalThis.memories[0].buffer.byteLength;
const MIB = 2 ** 20;
const times = (length, make) => Array.from({ length }, (_, n) => make(n));

// Wasm memory never shrinks, so these come first and in order of size.
test("input past a limit is refused before anything large is allocated", () => {
  solve("2 0");
  const start = memory();
  const refuse = (input, code, spare) => {
    assert.throws(() => solve(input), { code });
    assert.ok(memory() - start <= spare, `${code} grew memory by ${memory() - start}`);
  };
  refuse("4097 0", "maze-too-large", 0);
  refuse(maze(1, 4097), "maze-too-large", 0);
  refuse("5 200001\n1 1 2 2", "too-many-portals", 0);
  refuse(snakes(1, 1_000_001), "too-many-squares", 0);
  refuse(snakes(2 ** 32, 2 ** 32), "too-many-squares", 0);
  refuse(" ".repeat(16 * MIB + 1), "text-too-long", 0);
  refuse("蛇".repeat(6 * MIB), "text-too-long", 0);
  // From here on a text costs its own length and four bytes a token. A search of these boards would take far more.
  refuse("[".repeat(100_000), "too-deep", 2 * MIB);
  refuse(`{"version":1,"rows":${"[".repeat(100_000)}`, "too-deep", 2 * MIB);
  refuse(`10001\n${"0\n0\n".repeat(10_001)}`, "too-many-boards", 2 * MIB);
  refuse(`[[${"-1,".repeat(1_000_000)}-1]]`, "too-many-squares", 22 * MIB);
  refuse(
    maze(
      4096,
      4096,
      times(200_001, () => [1, 2]),
    ),
    "too-many-portals",
    22 * MIB,
  );
  refuse(maze(4096, 4096, [], { walls: times(1_000_001, (n) => n + 1) }), "too-many-walls", 32 * MIB);
  // The most tokens that a text can have.
  refuse(";".repeat(16 * MIB), "empty", 160 * MIB);
});

test("brackets may be 32 deep and no deeper, around a matrix or JSON and inside JSON", () => {
  const nested = (depth, inside) => "[".repeat(depth) + inside + "]".repeat(depth);
  const json = JSON.stringify(snakes(2, 2, [[2, 3]]));
  for (const [spell, shallow] of [
    [(depth) => nested(depth - 2, "[[-1,-1],[-1,3]]"), undefined],
    [(depth) => nested(depth - 3, json), undefined],
    [(depth) => `{"version":2,"layers":${nested(depth - 1, "")}}`, "later-version"],
  ]) {
    if (shallow) assert.throws(() => parse(spell(32)), { code: shallow });
    else assert.deepEqual(parse(spell(32)), [JSON.parse(json)]);
    assert.throws(() => parse(spell(33)), { code: "too-deep", params: { limit: 32 } });
  }
});

test("steps frees its memory on finish and on return", () => {
  const cycle = () => {
    steps("1000 0").return();
    for (const _ of steps("1000 0")) break;
    const search = steps(snakes(1000, 1000, [[2, 1_000_000]]));
    while (search.next().value.kind !== "finish");
  };
  cycle();
  const start = memory();
  times(30, cycle);
  assert.equal(memory(), start);
});

test("input at each limit is accepted", () => {
  assert.equal(solve("4096 0").answer, "4095.00");
  assert.equal(solve(snakes(1000, 1000)).answer, "166667");
  assert.equal(solve("2 0".padEnd(16 * MIB)).answer, "1.00");
  const fullest = maze(
    4096,
    4096,
    times(200_000, (n) => [4096 ** 2, 4096 ** 2 - n]),
    { walls: times(1_000_000, (n) => 10_000_000 + n) },
  );
  assert.deepEqual(parse(stringify(fullest, "json")), [fullest]);
});

test("a board whose JSON is too long to open is not written as JSON, but is as a matrix", () => {
  const board = snakes(
    1000,
    1000,
    times(1_000_000, (n) => [n + 1, 1_000_000]),
  );
  assert.throws(() => stringify(board, "json"), { code: "text-too-long" });
  assert.equal(solve(stringify(board, "leetcode")).answer, "1");
});
