// One breadth-first search with the habits and slips of real solutions, which prints the line that the page offers.

import { kitFor } from "./programs.js";

/** The choices that right solutions make. */
export const HABITS = {
  /** The number of the first square, row and column. */
  base: [1, 0],
  /** The distance of the start. */
  first: [0, 1],
  /** Which square of a jump is queued. */
  queues: ["end", "landing", "both"],
  /** When a cell is marked. One that is marked as it leaves is skipped from then on, but only after the print. */
  marks: ["entering", "leaving"],
  /** Whether it returns when the goal is found or taken. */
  stop: ["found", "taken", "never"],
  reversesMoves: [false, true],
};

/**
 * What a solution prints. Besides HABITS it may have these slips: `forgetsStart` never marks the start,
 * `neverSkips` goes on from a marked cell, and `take: "pop"` makes the queue a stack.
 */
export function trace(board, habits = {}) {
  const { base = 1, first = 0, queues = "end", marks = "entering", stop = "taken", take = "shift" } = habits;
  const kit = kitFor(board);
  const isSnakes = board.puzzle === "snakes";
  const start = isSnakes ? kit.start : (board.start ?? kit.exit);
  const goal = isSnakes ? kit.last : board.start && kit.exit;
  const end = isSnakes ? kit.end : (cell) => cell;
  const name = (cell) => (isSnakes ? [cell] : kit.place(cell)).map((n) => n - 1 + base).join(" ");

  // An entry is a cell to print and mark, and the cell to move on from, if any.
  const entriesFor = (landed) => {
    const stands = { cell: end(landed), from: end(landed) };
    if (queues === "landing") return [{ ...stands, cell: landed }];
    return queues === "both" && landed !== end(landed) ? [{ cell: landed }, stands] : [stands];
  };
  const keyOf = ({ cell, from }) => `${cell} ${from}`;
  const queue = [{ cell: start, from: start, distance: first }];
  const marked = new Set(marks === "entering" && !habits.forgetsStart ? queue.map(keyOf) : []);
  const lines = [];
  while (queue.length > 0 && lines.length < 2000) {
    const entry = queue[take]();
    const { cell, from, distance } = entry;
    lines.push(`${name(cell)} ${distance}`);
    if (marks === "leaving" && marked.has(keyOf(entry)) && !habits.neverSkips) continue;
    if (marks === "leaving") marked.add(keyOf(entry));
    if (from === undefined) continue;
    if (from === goal && stop !== "never") break;
    const moves = isSnakes ? kit.rolls(from) : [...kit.walks(from), ...kit.far(from)];
    for (const next of (habits.reversesMoves ? moves.toReversed() : moves).flatMap(entriesFor)) {
      if (marked.has(keyOf(next))) continue;
      if (next.from === goal && stop === "found") return lines.join("\n");
      if (marks === "entering") marked.add(keyOf(next));
      queue.push({ ...next, distance: distance + 1 });
    }
  }
  return lines.join("\n");
}
