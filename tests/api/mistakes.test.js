import assert from "node:assert/strict";
import { test } from "node:test";
import { mistakenRoutes } from "#wasm/bindings.js";
import { diagnose, solve, stringify } from "../../dist/index.js";
import { withBoard } from "../../www/engine/wasm.ts";
import { buildExamples } from "../../www/page/examples.ts";
import { mistakenAnswerOf, shrink } from "../../www/page/shrink.ts";
import { boards, check, checkAsync, snakesBoards } from "../support/arbitrary.js";
import { maze, shared } from "../support/cases.js";
import { mistakenAnswers } from "../support/mistaken.js";

const ids = (input, given) =>
  diagnose(input, given)
    .mistakes.map(({ id }) => id)
    .sort();
const expected = (board) => mistakenAnswers(board, board.jumps && JSON.parse(stringify(board, "leetcode")));
const exposed = (board) => {
  const right = Number(solve(board).answer);
  return Object.entries(expected(board)).filter(([, answer]) => answer !== undefined && answer !== right);
};

function assertDiagnoses(input, answer, wrong) {
  assert.deepEqual(diagnose(input, answer), { correct: true, mistakes: [] });
  for (const [, given] of wrong) {
    assert.deepEqual(
      ids(input, `${given}`),
      wrong
        .filter(([, other]) => other === given)
        .map(([id]) => id)
        .sort(),
    );
  }
}

const known = shared("mistakes");
test("published wrong answers return exactly their mistakes", known, () => {
  for (const { input, answer, wrong } of known.cases) assertDiagnoses(input, answer, Object.entries(wrong));
});

test("diagnoses agree with a naive version of each mistake", () => {
  check(500, boards, (board) => assertDiagnoses(board, solve(board).answer, exposed(board)));
});

test("the sum overflows from n = 1291", () => {
  assert.equal(mistakenAnswerOf("1290 0", "sum-overflow"), "1289.00");
  assert.deepEqual(ids("1291 0", (((1291 ** 2 * 1290) | 0) / 1291 ** 2).toFixed(2)), ["sum-overflow"]);
});

test("an answer is a number, however it is written", () => {
  const board = "4 1\n3 4 1 1";
  for (const given of ["2.5", "2.50", " +2.500\n", "２．５", "02.5"]) assert.ok(diagnose(board, given).correct, given);
  for (const given of ["2.501", "-2.5", "25", "9".repeat(30)])
    assert.deepEqual(diagnose(board, given), { correct: false, mistakes: [] });
  for (const given of ["", "two", "2.5.0", "2 5", "-", ".", "NaN"])
    assert.throws(() => diagnose(board, given), { code: "bad-answer" });
});

test("a shrunk case still exposes its mistake, and would not with any one link fewer", () =>
  checkAsync(150, boards, async (board) => {
    const key = board.jumps ? "jumps" : "portals";
    for (const [id] of exposed(board)) {
      const small = await shrink(board, id, new AbortController().signal, () => {});
      const exposes = (links) => exposed({ ...board, [key]: links }).some(([other]) => other === id);
      assert.ok(small[key].every((link) => board[key].some((old) => `${old}` === `${link}`)));
      assert.ok(exposes(small[key]), id);
      for (const n of small[key].keys()) assert.ok(!exposes(small[key].toSpliced(n, 1)), id);
    }
  }));

test("shrinking can be cancelled", async () => {
  const task = new AbortController();
  const portals = Array.from({ length: 2000 }, (_, n) => [n * 1999 + 1, 4e6 - n * 1013]);
  assert.equal(await shrink(maze(2000, 2000, portals), "one-way-portals", task.signal, () => task.abort()), undefined);
});

test("every wrong snakes answer has a move to mark", () => {
  check(300, snakesBoards, (board) => {
    for (const [id, answer] of exposed(board)) {
      const { wrong, right, illegal, missed } = withBoard(board, (handle) => mistakenRoutes(handle, id));
      assert.equal(wrong.length, Math.max(0, answer));
      assert.ok(wrong[illegal] ?? right[missed], id);
    }
  });
});

test("each gallery board exposes its mistake", () => {
  const gallery = buildExamples().filter(({ group }) => group === "gallery");
  assert.equal(gallery.length, 13);
  for (const { id, json } of gallery) assert.ok(ids(json, mistakenAnswerOf(json, id)).includes(id), id);
});
