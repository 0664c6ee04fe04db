import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { steps } from "../../dist/index.js";
import { choose, foundInOrder, hint } from "../../www/state/practice.ts";
import { anyBoards as boards, check } from "../support/arbitrary.js";
import { maze, SMALL } from "../support/cases.js";
import { captionIn, stateWith } from "../support/state.js";

const practise = (board, cells, attributes) =>
  cells.reduce((state, cell) => choose(state, state.run.spot(cell)), stateWith(board, { practice: "", ...attributes }));

test("the search's own choices, with each cell's discoveries in any order, are all right and finish it", () => {
  check(150, boards, fc.boolean(), (board, isReversed) => {
    const groups = [];
    for (const step of steps(board)) {
      if (step.kind === "expand") groups.push([step.cell]);
      if (step.kind === "discover") groups.at(-1).push(step.cell);
    }
    const cells = groups.flatMap(([taken, ...found]) => [taken, ...(isReversed ? found.reverse() : found)]);
    const state = practise(board, cells);
    assert.deepEqual(state.practice.score, { right: cells.length, wrong: 0, hints: 0 });
    if (cells.length > 0) assert.equal(state.step, state.run.summary.stepCount);
    assert.match(captionIn(state), /^Done: /);
  });
});

test("following the hints alone finishes any search", () => {
  check(60, boards, fc.nat(12), (board, step) => {
    let state = hint(stateWith(board, { practice: "", step: `${step}` }));
    while (!captionIn(state).startsWith("Done")) state = hint(choose(state, state.run.spot(state.practice.hinted)));
    const { right, wrong, hints } = state.practice.score;
    assert.deepEqual([wrong, hints], [0, right]);
  });
});

test("a wrong choice says why, and moves nothing", () => {
  const firstCell = [1, 10, 3, 4, 5, 6, 7];
  for (const [board, before, cell, reason] of [
    [SMALL, [], 5, "5 is not in the queue."],
    [SMALL, [1], 2, "A move that lands on 2 goes on to 10."],
    [SMALL, [1], 9, "No move from 1 ends on 9."],
    [SMALL, [1, 4], 4, "4 has been seen already."],
    [SMALL, firstCell, 3, "3 is in the queue, but 10 was there first."],
    [SMALL, firstCell, 1, "1 has left the queue already."],
    [SMALL, [...firstCell, 10], 9, "No move from 10 ends on 9."],
    [maze(3, 3, [], { start: 5, exit: 2 }), [5], 8, "The search stops at the goal without discovering (3, 2)."],
    [maze(2, 2, [], { walls: [2] }), [4], 2, "(1, 2) is a wall."],
  ]) {
    const state = practise(board, [...before, cell]);
    assert.ok(captionIn(state).startsWith(reason), captionIn(state));
    assert.deepEqual([state.step, state.practice.score.wrong], [practise(board, before).step, 1]);
  }
});

test("cells chosen out of order join the queue in the search's order", () => {
  assert.deepEqual(
    foundInOrder(practise(SMALL, [1, 7, 3, 10])).map(({ cell }) => cell),
    [10, 3, 7],
  );
});

test("practice ends with its range", () => {
  const state = practise(SMALL, [1, 10, 3, 4, 5, 6, 7], { range: "0-7" });
  assert.match(captionIn(state), /^Done: 7 right, 0 wrong, 0 hints\./);
});
