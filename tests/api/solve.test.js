import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../dist/index.js";
import { boards, check } from "../support/arbitrary.js";
import { fixture, maze, SMALL, shared, snakes } from "../support/cases.js";

const { BoardError, parse, solve, steps } = api;
const published = shared("published");

function assertAnswers(cases) {
  for (const { id, input, format, answers } of cases) {
    for (const options of [undefined, { format }]) {
      assert.deepEqual(
        parse(input, options).map((board) => solve(board).answer),
        answers,
        id,
      );
    }
  }
}

test("published cases give their answers", published, () => assertAnswers(published.cases));
test("generated mazes give their answers", () => assertAnswers(fixture("mazes")));
test("respelled boards give their answers", () => assertAnswers(fixture("forms")));

test("the module exports the contract and nothing else", () => {
  assert.deepEqual(Object.keys(api), [
    "BoardError",
    "checkup",
    "compare",
    "diagnose",
    "parse",
    "solve",
    "steps",
    "stringify",
  ]);
});

test("a snakes solution has its route, or null", () => {
  assert.deepEqual(solve(SMALL), {
    puzzle: "snakes",
    answer: "2",
    route: [
      { from: 1, cell: 10, via: "ladder", roll: 1, landed: 2 },
      { from: 10, cell: 16, via: "roll", roll: 6, landed: 16 },
    ],
  });
  assert.deepEqual(solve(snakes(2, 2, [[4, 1]])), { puzzle: "snakes", answer: "-1", route: null });
});

test("odd jumps follow the rules", () => {
  assert.equal(solve(snakes(5, 5, [[1, 25]])).answer, "4", "one from square 1 never fires");
  assert.equal(
    solve(
      snakes(5, 5, [
        [2, 9],
        [9, 25],
      ]),
    ).answer,
    "2",
    "jumps do not chain",
  );
  assert.equal(solve(snakes(2, 2, [[4, 4]])).route[0].via, "roll", "a self-jump is no jump");
  assert.equal(
    solve(
      snakes(2, 2, [
        [2, 4],
        [4, 1],
      ]),
    ).answer,
    "1",
    "a ladder may end on a last square that has a snake",
  );
});

test("a maze's mean is exact, over the cells that reach the exit", () => {
  assert.deepEqual(solve("4 1\n1 1 4 4"), { puzzle: "maze", answer: "2.13", sum: 34, reached: 16 });
  assert.deepEqual(solve("2000 1\n1 1 1 2"), { puzzle: "maze", answer: "1999.00", sum: 7_996_000_000, reached: 4e6 });
  assert.deepEqual(solve(maze(1, 5, [], { walls: [4], exit: 1 })), {
    puzzle: "maze",
    answer: "1.00",
    sum: 3,
    reached: 3,
  });
});

test("maze steps go right, left, up, down, then through portals in input order", () => {
  const board = maze(
    3,
    3,
    [
      [9, 5],
      [5, 5],
      [5, 1],
      [5, 9],
      [5, 6],
    ],
    { exit: 5 },
  );
  const found = (cell, via) => ({ kind: "discover", from: 5, cell, via, distance: 1 });
  assert.deepEqual([...steps(board)].slice(0, 9), [
    { kind: "expand", cell: 5, distance: 0 },
    ...[6, 4, 2, 8].map((cell) => found(cell, "walk")),
    ...[9, 1].map((cell) => found(cell, "portal")),
    { kind: "skip", from: 5, cell: 6, via: "portal" },
    { kind: "expand", cell: 6, distance: 1 },
  ]);
});

test("the snakes search stops as soon as it discovers the last square", () => {
  assert.deepEqual(
    [
      ...steps(
        snakes(3, 3, [
          [2, 1],
          [3, 9],
        ]),
      ),
    ],
    [
      { kind: "expand", cell: 1, distance: 0 },
      { kind: "skip", from: 1, cell: 1, via: "snake", roll: 1, landed: 2 },
      { kind: "discover", from: 1, cell: 9, via: "ladder", roll: 2, landed: 3, distance: 1 },
      { kind: "finish", answer: "1" },
    ],
  );
});

test("a token that starts off the board is on cell 0, and can take a jump from square 1", () => {
  const board = { ...snakes(3, 3, [[1, 9]]), start: 0 };
  const ladder = { from: 0, cell: 9, via: "ladder", roll: 1, landed: 1 };
  assert.deepEqual(solve(board), { puzzle: "snakes", answer: "1", route: [ladder] });
  assert.deepEqual(steps(board).next().value, { kind: "expand", cell: 0, distance: 0 });
  assert.throws(() => solve({ ...board, start: 1 }), { code: "bad-start" });
});

test("a maze with a start is searched forwards as far as the exit", () => {
  const from = (start, more) => solve(maze(1, 4, [], { exit: 3, start, ...more }));
  const walk = (cell) => ({ from: cell - 1, cell, via: "walk" });
  assert.deepEqual(from(1), { puzzle: "maze", answer: "2", sum: 3, reached: 3, route: [walk(2), walk(3)] });
  assert.deepEqual(from(3), { puzzle: "maze", answer: "0", sum: 0, reached: 1, route: [] });
  assert.deepEqual(from(1, { walls: [2] }), { puzzle: "maze", answer: "-1", sum: 0, reached: 1, route: null });
  assert.throws(() => from(2, { walls: [2] }), { code: "wall-on-start" });
  assert.throws(() => from(0), { code: "cell-off-board" });
});

test("steps validates at once, and stays done after return", () => {
  assert.throws(() => steps("[[-1]]"), BoardError);
  const search = steps(SMALL);
  assert.equal(search[Symbol.iterator](), search);
  assert.deepEqual(search.return(7), { done: true, value: 7 });
  assert.deepEqual(search.next(), { done: true, value: undefined });
});

test("steps and solve agree", () => {
  check(200, boards, (board) =>
    assert.deepEqual([...steps(board)].at(-1), { kind: "finish", answer: solve(board).answer }),
  );
});

test("an object's walls are read, or refused, exactly as its JSON's are", () => {
  const outcome = (input) => {
    try {
      return solve(input);
    } catch (error) {
      return { code: error.code, params: error.params };
    }
  };
  const lists = [[5, 2, 5], [0], [10], [9], [1], [2.5], [-1], [2 ** 32 + 2], ["2"], [null], [[2]], [Number.NaN], "2"];
  const rests = [{}, { portals: [[2, 4]] }, { start: 5 }, { exit: 2 }, { puzzle: "snakes", jumps: [] }, { rows: 0 }];
  for (const walls of lists) {
    for (const rest of rests) {
      const board = { version: 1, puzzle: "maze", rows: 3, columns: 3, portals: [], walls, ...rest };
      assert.deepEqual(outcome(board), outcome(JSON.stringify(board)), JSON.stringify(board));
    }
  }
});

test("steps stays done after a return in the middle of a batch", () => {
  const search = steps("20 0");
  for (let count = 0; count < 100; count++) assert.equal(search.next().done, false);
  search.return();
  assert.deepEqual(search.next(), { done: true, value: undefined });
});
