import assert from "node:assert/strict";
import { test } from "node:test";
import { BoardError, compare } from "../../dist/index.js";
import { fixture, maze, SMALL, snakes } from "../support/cases.js";
import { dice, randomMaze, randomSnakes, rightTables, wrongTables } from "../support/tables.js";

/** The right distances of SMALL's squares 1 to 16. */
const RIGHT = [0, -1, 1, 1, 1, 1, 1, 2, 2, 1, -1, 2, 2, 2, 2, 2];
const SAMPLE = "2 1\n1 1 2 2";

function assertRight(input, ...texts) {
  for (const text of texts) assert.deepEqual(compare(input, text), { differing: 0 }, text);
}

function attempt(board, text) {
  try {
    return compare(board, text);
  } catch (error) {
    assert.equal(error.code, "bad-table");
    return {};
  }
}

function seededBoards(count) {
  const roll = dice(909);
  return Array.from({ length: count }, (_, n) => [(n % 2 === 0 ? randomSnakes : randomMaze)(roll), roll]);
}

test("tables from separate solvers are cleared, or traced to their first bad cell", () => {
  for (const { id, input, printed, first } of fixture("tables")) {
    const found = compare(input, printed);
    if (first.length === 0) assert.deepEqual(found, { differing: 0 }, id);
    else assert.ok(first.includes(found.first?.cell), id);
  }
});

test("every right table is cleared, however it is printed", (t) => {
  let count = 0;
  for (const [board, roll] of seededBoards(80)) {
    for (const { text } of rightTables(board, roll)) {
      assert.equal(attempt(board, text).differing, 0, `${JSON.stringify(board)}\n${text}`);
      count++;
    }
  }
  t.diagnostic(`${count} right tables`);
});

test("nearly every wrong table is traced to its first bad cell", (t) => {
  const tally = { traced: 0, cleared: 0, count: 0 };
  for (const [board, roll] of seededBoards(80)) {
    for (const { text, first } of wrongTables(board, roll, 8)) {
      const found = attempt(board, text);
      tally.traced += first.includes(found.first?.cell);
      tally.cleared += found.differing === 0;
      tally.count++;
    }
  }
  t.diagnostic(JSON.stringify(tally));
  assert.ok(tally.traced > 0.98 * tally.count);
});

test("the first difference has both distances, with null for not reached", () => {
  assert.deepEqual(compare(SMALL, `${RIGHT.with(1, 1).with(7, 3)}`), {
    differing: 2,
    first: { cell: 2, given: 1, right: null },
  });
  assert.deepEqual(compare(SMALL, `${RIGHT.with(9, -1)}`).first, { cell: 10, given: null, right: 1 });
  assert.deepEqual(compare(SAMPLE, "1 1\n1 2").first, { cell: 4, given: 2, right: 0 });
});

test("a blank counts only where a search that stops early must have been", () => {
  const board = snakes(5, 5);
  const upTo = (last) => Array.from({ length: last }, (_, n) => `${n + 1} ${Math.ceil(n / 6)}`).join("\n");
  assertRight(board, upTo(13), upTo(15));
  assert.deepEqual(compare(board, upTo(12)).first, { cell: 13, given: null, right: 2 });
  assert.deepEqual(compare(board, `${upTo(18)}\n25 4`).first, { cell: 19, given: null, right: 3 });
  const heads = [14, 15, 16, 17, 18, 19].map((head) => [head, 2]);
  assert.equal(compare(snakes(5, 5, heads), upTo(12)).first.cell, 13);
});

test("a cell printed twice keeps its first value, and another value is noted", () => {
  assertRight(SAMPLE, "2 2 0\n2 1 1\n1 2 1\n1 1 1\n1 1 1");
  assert.deepEqual(compare(SAMPLE, "2 2 0\n2 1 1\n1 2 1\n1 1 1\n1 1 2\n2 2 2"), {
    differing: 0,
    notes: [{ kind: "repeats", cell: 1 }],
  });
  assert.equal(compare(SAMPLE, "2 2 0\n2 1 1\n1 2 1\n1 1 2\n1 1 1").first.cell, 1);
});

test("landing squares are accepted only where they fit wholly", () => {
  const landings = RIGHT.with(1, 1).with(9, 2).with(10, 2);
  assertRight(SMALL, `${landings}`);
  assert.deepEqual(compare(SMALL, `${landings.with(14, 3)}`).first, { cell: 2, given: 1, right: null });
});

test("a start at 1 is noted, whatever stands for not reached", () => {
  for (const blank of [0, -1]) {
    const higher = RIGHT.map((distance) => (distance < 0 ? blank : distance + 1));
    assert.deepEqual(compare(SMALL, `${higher}`), { differing: 0, notes: [{ kind: "start-is-one" }] });
  }
});

test("a snake may return to the start of a right search, but a maze's exit stays at 0", () => {
  assertRight(snakes(3, 3, [[3, 1]]), "[0, 1, 1, 0, 1, 1, 1, 1, 2, 2]");
  assert.equal(compare("3 0", "4 3 2\n3 2 1\n2 1 2").first.cell, 9);
});

test("rarer prints are read too", () => {
  const board = "3 1\n3 3 1 2";
  assertRight(
    board,
    "[2.e+00 1.e+00 2.e+00 3.e+00 2.e+00 1.e+00 2.e+00 1.e+00 0.e+00]",
    "[np.int64(2), np.int64(1), np.int64(2), np.int64(3), np.int64(2), np.int64(1), 2, 1, 0]",
    "Int32Array(9) [2, 1, 2, 3, 2, 1, 2, 1, 0]",
    "[ <1 empty item>, 2, 1, 2, 3, 2, 1, 2, 1, 0, <90 empty items> ]",
    "(10) [empty, 2, 1, 2, 3, 2, 1, 2, 1, 0]",
    ",2,1,2,3,2,1,2,1,0,,,",
    "2 3 2\n1 2 1\n2 1 0",
    "{2006=2, 2007=1, 2008=2, 4011=3, 4012=2, 4013=1, 6016=2, 6017=1, 6018=0}",
    "9 0 8 1 6 1 2 1 7 2 5 2 3 2 1 2 4 3",
    "before\n-1 -1 -1\n-1 -1 -1\n-1 -1 0\nafter\n2 1 2\n3 2 1\n2 1 0\n1.56",
    "Input\n3 1\n3 3 1 2\nStdout\n[[2, 1, 2], [3, 2, 1], [2, 1, 0]]\n[[True, True], [True, True]]\nOutput\n1.56",
  );
});

test("empty slots and numbered rows do not shift the cells", () => {
  assertRight(SMALL, `${[null, ...RIGHT.map((distance) => (distance < 0 ? null : distance))]}`);
  assert.deepEqual(compare("3 0", "row 1: 4 3 2\nrow 2: 3 2 1\nrow 3: 2 1 2").first, { cell: 9, given: 2, right: 0 });
});

test("text that fits no reading is refused", () => {
  const board = snakes(6, 6, [[2, 15]]);
  const matrix = JSON.stringify(Array(6).fill([-1, 35, -1, -1, 13, -1]));
  const longer = Array.from({ length: 64 }, (_, n) => Math.ceil(n / 6));
  for (const text of ["", "no luck", "4", "1 2 3", "[0, 1, 1]", "70 1\n80 2", "[I@1b6d3586", matrix, `${longer}`]) {
    assert.throws(() => compare(board, text), { name: "BoardError", code: "bad-table" }, text);
  }
  assert.throws(() => compare(board, [0, 1]), { code: "bad-input" });
  assert.throws(() => compare(board, " ".repeat(2 ** 26 + 1)), { code: "text-too-long" });
});

test("output that was cut short is refused, and not blamed for its missing cells", () => {
  for (const text of ["1 0\n2 1\n3 1\n... 30 more lines", "[0 1 1 1 ... 5 6 6]", "{1: 0, 2: 1, 3: 1, 4"]) {
    assert.throws(() => compare(snakes(6, 6), text), { code: "bad-table", params: { cause: "cut" } }, text);
  }
});

test("any text gives a comparison or a BoardError", () => {
  const roll = dice(7);
  const pieces = [..."0011223 \n\n,[](){}:=-.e∞×…位", "inf", "4294967295", "<9 empty items>", "Some(", "0x"];
  const boards = [SMALL, maze(2, 2, [[1, 4]]), maze(1, 1), maze(3, 1), { ...snakes(1, 2), start: 0 }];
  for (let n = 0; n < 20000; n++) {
    const text = Array.from({ length: roll(0, 40) }, () => pieces[roll(0, pieces.length - 1)]).join("");
    const board = boards[n % boards.length];
    let comparison;
    try {
      comparison = compare(board, text);
    } catch (error) {
      assert.ok(error instanceof BoardError && error.code === "bad-table", JSON.stringify(text));
      continue;
    }
    const { differing, first } = comparison;
    const cells = board.rows * board.columns;
    assert.ok(differing <= cells + (board.start === 0 ? 1 : 0), JSON.stringify(text));
    assert.equal(first !== undefined, differing > 0, JSON.stringify(text));
    if (first) assert.ok(first.cell <= cells && first.given !== first.right, JSON.stringify(text));
  }
});

test("a line for each cell of a million is read", () => {
  const side = 1000;
  const lines = Array.from({ length: side * side }, (_, n) => {
    const row = Math.floor(n / side) + 1;
    const column = (n % side) + 1;
    return `${row} ${column} ${2 * side - row - column}`;
  });
  assert.deepEqual(compare(`${side} 1\n5 7 ${side} ${side}`, lines.join("\n")).first, {
    cell: 4007,
    given: 1988,
    right: 1,
  });
});
