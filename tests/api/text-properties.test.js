// Seeded properties of the reader: what is written comes back, and what is damaged does not come back changed.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { BoardError, parse, stringify } from "../../dist/index.js";
import { check, mazeBoards, snakesBoards } from "../support/arbitrary.js";
import { maze, snakes } from "../support/cases.js";
import { JUDGES, MATRICES, PAIRS, PICTURES, SIZES, SURROUNDINGS } from "../support/spellings.js";

const RUNS = Number(process.env.RUNS ?? 1);
const FORMATS = ["leetcode", "lanqiao", "hackerrank", "baekjoon", "gfg", "json", "pairs", "picture"];

/** Mazes with at most one mark on a cell, and portals in reading order, as a picture has them. */
const drawable = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).chain(([rows, columns]) => {
  const cells = Array.from({ length: rows * columns }, (_, n) => n + 1);
  const order = fc.shuffledSubarray(cells, { minLength: cells.length });
  return fc
    .tuple(order, fc.nat(3), fc.nat(12), fc.boolean())
    .map(([[exit, ...free], portalCount, wallCount, hasStart]) => {
      const ascending = (list) => list.sort((a, b) => a - b);
      const start = hasStart && free.pop();
      const portals = Array.from({ length: portalCount }, () => ascending(free.splice(0, 2))).filter((ends) => ends[1]);
      const walls = ascending(free.slice(0, wallCount));
      portals.sort(([a], [b]) => a - b);
      const extras = { ...(walls[0] && { walls }), ...(exit !== cells.length && { exit }), ...(start && { start }) };
      return maze(rows, columns, portals, extras);
    });
});
const offBoard = snakesBoards.map((board) => ({ ...board, start: 0 }));
const boards = fc.oneof({ arbitrary: snakesBoards, weight: 3 }, offBoard, mazeBoards, drawable);

/** What a picture keeps of a maze's portals. */
function inReadingOrder(board) {
  const portals = board.portals.map((ends) => ends.toSorted((a, b) => a - b)).sort(([a], [b]) => a - b);
  return { ...board, portals };
}

function canHold(board, format) {
  const { rows, columns, start } = board;
  if (format === "json") return true;
  if (board.puzzle === "maze") {
    const marks = [...board.portals.flat(), ...(start ? [start] : []), ...(board.exit ? [board.exit] : [])];
    const isOnlyPortals = board.portals.length * 2 === rows * columns;
    if (format === "picture") return new Set(marks).size === marks.length && !isOnlyPortals;
    return format === "lanqiao" && rows === columns && !board.walls && !board.exit && !start;
  }
  if (format === "pairs") {
    const hasSquarerLayout = [2, 3, 4, 5, 6, 7, 8].some((n) => n > rows && n < columns && (rows * columns) % n === 0);
    return rows <= columns && !hasSquarerLayout && (start === 0) === (board.jumps[0]?.[0] === 1);
  }
  const size = `${rows}x${columns}`;
  const holdsSize = { leetcode: true, gfg: size === "5x6" || rows === columns, lanqiao: false, picture: false };
  return start === undefined && (holdsSize[format] ?? size === "10x10");
}

/** Each text that a board can be written as, with the board that it must give back. */
function spellings(board) {
  return FORMATS.filter((format) => canHold(board, format)).map((format) => ({
    format,
    text: stringify(board, format),
    expected: [format === "picture" ? inReadingOrder(board) : board],
  }));
}

function assertSameOrRefused(text, expected) {
  let found;
  try {
    found = parse(text);
  } catch (error) {
    assert.ok(error instanceof BoardError, error);
    return false;
  }
  assert.deepEqual(found, expected, JSON.stringify(text));
  return true;
}

test("stringify round-trips through every format that can hold a board, and refuses the others", () => {
  check(600 * RUNS, boards, (board) => {
    for (const { format, text, expected } of spellings(board)) {
      assert.deepEqual(parse(text), expected, text);
      assert.deepEqual(parse(text, { format }), expected, text);
    }
    for (const format of FORMATS.filter((format) => !canHold(board, format))) {
      assert.throws(() => stringify(board, format), { code: /^format-/ }, format);
    }
  });
});

const eachLine = (prefix) => (text) => text.trimEnd().replace(/^/gm, prefix);
const LABELS = [
  "Case #1: ",
  "Case # 2: ",
  "Test 3: ",
  "Input: ",
  "输入：",
  "board = ",
  "C# test: ",
  "see https://a.org/9 ",
];
const PROSE = [
  "My board",
  "Try this one.",
  "Example 1:",
  "It fails in 2 of 3 runs",
  "第 2 题",
  "# Notes",
  "Maze",
  "Hmm...",
];
const CODE = [
  (text) => `text = """${text}"""\nprint(solve(text))`,
  (text) => `assertEquals(4, solve(${JSON.stringify(text)}));`,
  (text) => `\`\`\`text\n${text}\n\`\`\``,
  (text) => `/*\n${text}\n*/\nint main() { return 0; }`,
  (text) => `Input\n${text}\nOutput\n4\nExpected\n3`,
  (text) => text.replaceAll("\n", "\r\n"),
  ...["// ", "# ", "> ", "    "].map(eachLine),
];
const wrappers = fc.oneof(
  fc.constantFrom(...LABELS).map((label) => (text) => label + text),
  fc.constantFrom(...PROSE).map((line) => (text) => `${line}\n${text}`),
  fc.constantFrom(...PROSE).map((line) => (text) => `${text}\n${line}`),
  fc.constantFrom(...CODE),
);

/** The ways in which people lay a matrix out. */
const layouts = (matrix) => [
  matrix.replaceAll("],", "],\n"),
  matrix.replaceAll("],", "],\n").replaceAll(",", ", "),
  ...[" ", ",", "\t"].map((between) => matrix.slice(2, -2).replaceAll("],[", "\n").replaceAll(",", between)),
];

/** A board's texts, with a matrix also in each layout that cannot be taken for a size line or a judge's counts. */
function laidOut(board) {
  return spellings(board).flatMap((spelling) => {
    const isPlainMatrix = spelling.format === "leetcode" && board.rows > 1 && board.columns > 2;
    const more = isPlainMatrix && spelling.text.includes("-1") ? layouts(spelling.text) : [];
    return [spelling, ...more.map((text) => ({ ...spelling, text }))];
  });
}

test("a board wrapped in labels, prose or code reads as the same board or fails, and mostly reads", () => {
  const outcomes = [];
  check(1500 * RUNS, boards, fc.array(wrappers, { minLength: 1, maxLength: 2 }), (board, wraps) => {
    for (const { format, text, expected } of laidOut(board)) {
      // A comment mark before each row of one cell is a column of walls.
      if (format === "picture" && board.columns === 1) continue;
      const wrapped = wraps.reduce((inner, wrap) => wrap(inner), text);
      outcomes.push(assertSameOrRefused(wrapped, expected));
    }
  });
  assert.ok(outcomes.filter(Boolean).length > 0.8 * outcomes.length);
});

/** Characters that are no part of a number, and no separator, bracket, quote, comment mark or word. */
const TYPOS = [..."!$%&*:<=?@^~alnx：→×"];

test("inside the data, a character that is neither a number nor a separator never gives another board", () => {
  const typos = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...TYPOS), fc.boolean()), { minLength: 20, maxLength: 20 });
  check(400 * RUNS, boards, typos, (board, edits) => {
    for (const { text, expected } of laidOut(board).filter(({ format }) => !["picture", "pairs"].includes(format))) {
      for (const [place, typo, isInserted] of edits) {
        const at = place % text.length;
        assertSameOrRefused(text.slice(0, at) + typo + text.slice(at + (isInserted ? 0 : 1)), expected);
      }
    }
  });
});

/** A board of one of these sizes, and its jumps in random order. None starts on square 1 or ends where it starts. */
const shuffled = (...sizes) =>
  fc.constantFrom(...sizes).chain(([rows, columns]) => {
    const square = (min) => fc.integer({ min, max: rows * columns });
    const jump = fc.tuple(square(2), square(1)).filter(([from, to]) => from !== to);
    const jumps = fc.uniqueArray(jump, { selector: ([from]) => from, minLength: 1, maxLength: 8 });
    const inOrder = (list) => list.toSorted(([a], [b]) => a - b);
    return jumps.map((list) => [snakes(rows, columns, inOrder(list)), list]);
  });

function assertReadEverywhere(text, board) {
  for (const surround of Object.values(SURROUNDINGS)) {
    assert.doesNotThrow(() => assert.deepEqual(parse(surround(text)), [board]), surround(text));
  }
}

test("jumps in any order are read in every spelling of the manual", () => {
  const sized = shuffled([4, 4], [5, 5], [5, 6], [10, 10], [12, 12]);
  check(60 * RUNS, sized, fc.constantFrom(...SIZES), ([board, jumps], size) => {
    assertReadEverywhere(`${board.rows * board.columns} squares: ${PAIRS.arrows(jumps)}`, board);
    for (const spell of Object.values(PAIRS)) assertReadEverywhere(size(board) + spell(jumps), board);
  });
  check(60 * RUNS, shuffled([10, 10]), ([board, jumps]) => {
    const ladders = jumps.filter(([from, to]) => to > from);
    const others = jumps.filter(([from, to]) => to < from);
    for (const spell of Object.values(PAIRS)) assertReadEverywhere(spell(jumps), board);
    for (const spell of Object.values(JUDGES)) assertReadEverywhere(spell(ladders, others), board);
  });
});

test("subscripts in any order count from 0 if a 0 is among them", () => {
  check(60 * RUNS, shuffled([5, 6]), ([board, jumps]) => {
    const text = `N = 30\n${jumps.map(([from, to]) => `moves[${from - 1}] = ${to - 1};`).join("\n")}`;
    // `moves[1] = 0` is passed over, as a search's `dist[1] = 0` is.
    fc.pre(!text.includes("[1] = 0"));
    if (jumps.some(([, to]) => to === 1)) assertReadEverywhere(text, board);
    else assert.throws(() => parse(text), { code: "ambiguous" });
  });
});

test("matrices and pictures are read in every spelling of the manual", () => {
  check(60 * RUNS, shuffled([3, 3], [4, 4], [3, 5], [6, 6]), ([board]) => {
    const rows = JSON.parse(stringify(board, "leetcode"));
    for (const spell of Object.values(MATRICES)) assertReadEverywhere(spell(rows), board);
  });
  check(200 * RUNS, drawable, (board) => {
    const picture = stringify(board, "picture");
    // Among prose, a picture needs two rows, two columns and an open cell.
    fc.pre(board.rows > 1 && board.columns > 1 && picture.includes("."));
    for (const spell of Object.values(PICTURES)) assertReadEverywhere(spell(picture.trim().split("\n")), board);
  });
});
