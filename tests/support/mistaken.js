// Each listed mistake as a student would write it, to check the crate's versions against.
// A program gives nothing on a board where its mistake makes no sense.

import { averaged, kitFor, search, total } from "./programs.js";

const listed = (found, goal) => ({ found, taken: found, answer: new Map(found).get(goal) ?? -1 });

const reversing = (matrix, isReversed) => matrix.map((row, n) => (isReversed(n) ? row.toReversed() : row));

const snakes = {
  "chained-jumps"({ ending, end }) {
    const chain = (square, met) => (met.includes(square) ? square : chain(end(square), [...met, square]));
    return ending((landed) => chain(landed, []));
  },
  "optional-jumps": ({ ending, end }) => ending((landed) => [landed, end(landed)]),
  "rows-left-to-right": ({ flattened, matrix }) => flattened(matrix.toReversed()),
  "parity-from-top": ({ flattened, matrix }) => flattened(reversing(matrix, (row) => row % 2 === 0).toReversed()),
  "shared-visited-flag"({ ending, end, start }) {
    const flags = new Set([start]);
    return ending((landed) => {
      if (flags.has(landed)) return [];
      const isNew = !flags.has(end(landed));
      flags.add(landed).add(end(landed));
      return isNew ? [end(landed)] : [];
    });
  },
  "one-pass"({ start, last, rolls, end }) {
    const best = Array(last + 1).fill(Infinity);
    best[start] = 0;
    for (let from = start; from <= last; from++) {
      for (const to of rolls(from).map(end)) best[to] = Math.min(best[to], best[from] + 1);
    }
    const found = [...best.entries()].filter(([, distance]) => distance < Infinity);
    return listed(found, last);
  },
  greedy: ({ solve, rolls, end, last }) =>
    solve({ next: (from) => (from === last ? [] : [Math.max(...rolls(from).map(end))]) }),
  "jump-costs-a-move": ({ solve, rolls, end }) =>
    solve({ next: (from) => (end(from) === from ? rolls(from) : [end(from)]) }),
  "snakes-ignored": ({ ending, end }) => ending((landed) => Math.max(landed, end(landed))),
  "destination-off-by-one": ({ ending, end, last }) =>
    ending((landed) => [end(landed) === landed ? landed : end(landed) + 1].filter((to) => to <= last)),
  "top-row-first": ({ flattened, matrix }) => flattened(matrix),
  "start-off-the-board": ({ solve, start }) => start === 1 && solve({ start: 0 }),
  "five-faces": ({ solve, rolls, end }) => solve({ next: (from) => rolls(from, [1, 2, 3, 4, 5]).map(end) }),
  "start-counted"({ solve }) {
    const run = solve();
    return { ...run, answer: run.answer < 0 ? -1 : run.answer + 1 };
  },
};

const maze = {
  "one-way-portals": ({ crossing, portals }) => crossing(portals),
  "free-portals"({ solve, walks, far, start, exit }) {
    const joined = (cell) => search({ start: cell, next: far }).found.map(([end]) => end);
    const first = joined(start ?? exit);
    const beside = (cell) => joined(cell).flatMap((end) => walks(end));
    const next = (cell) => [...joined(cell), ...beside(cell).flatMap(joined)];
    return solve({ next, cost: (_, to) => (first.includes(to) ? 0 : 1) });
  },
  "one-portal-per-cell": ({ crossing, both }) => crossing([...new Map(both)]),
  "exit-not-counted"({ solve, start }) {
    const run = solve();
    return !start && run.found.length > 1 && averaged(run, total(run.found), run.found.length - 1);
  },
  "sum-overflow"({ solve, start }) {
    const run = solve();
    return !start && averaged(run, total(run.found) | 0);
  },
  "printf-rounding"({ solve, start }) {
    const run = solve();
    return !start && { ...run, answer: printf(run.mean) };
  },
  "rows-wrap": ({ solve, far, columns, isOpen }) =>
    solve({ next: (cell) => [...[cell + 1, cell - 1, cell - columns, cell + columns].filter(isOpen), ...far(cell)] }),
  "up-and-left-only": ({ solve, walks, far, start }) =>
    !start && solve({ next: (cell) => [...walks(cell, ["0 -1", "-1 0"]), ...far(cell)] }),
  "integer-division"({ solve, start }) {
    const run = solve();
    return !start && { ...run, mean: Math.floor(run.mean), answer: Math.floor(run.mean) };
  },
};

/** What C's `%.2f` prints. `toFixed` rounds the exact binary value too, but takes a true tie up, not to even. */
export const printf = (mean) => ((mean * 8) % 2 === 1 ? (Math.round(mean * 50) * 2) / 100 : Number(mean.toFixed(2)));

export const MISTAKEN = { snakes, maze };

/** The id and the run of each mistake that applies to a board. */
export const mistakenRuns = (board) =>
  Object.entries(MISTAKEN[board.puzzle])
    .map(([id, program]) => [id, program(kitFor(board))])
    .filter(([, run]) => run);
