import fc from "fast-check";
import { maze, snakes } from "./cases.js";

export const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 909, numRuns });
export const checkAsync = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 909, numRuns });

const side = fc.integer({ min: 2, max: 8 });
const sizes = (...common) => fc.oneof(fc.tuple(fc.integer({ min: 1, max: 8 }), side), ...common);

/** Canonical boards, with odd ones among them: self-jumps, jumps from the ends, repeated portals. */
export const snakesBoards = sizes(fc.constantFrom([10, 10], [5, 6], [7, 1])).chain(([rows, columns]) => {
  const square = fc.integer({ min: 1, max: rows * columns });
  const jumps = fc.uniqueArray(fc.tuple(square, square), { selector: ([from]) => from, maxLength: 25, size: "max" });
  return jumps.map((list) =>
    snakes(
      rows,
      columns,
      list.toSorted(([a], [b]) => a - b),
    ),
  );
});

export const mazeBoards = sizes(side.map((n) => [n, n])).chain(([rows, columns]) => {
  const last = rows * columns;
  const cell = fc.integer({ min: 1, max: last });
  const extras = fc.oneof(fc.constant([[], last]), fc.tuple(fc.uniqueArray(cell), cell));
  return fc.tuple(fc.array(fc.tuple(cell, cell)), extras).map(([portals, [blocked, exit]]) => {
    const walls = blocked.filter((wall) => wall !== exit && !portals.flat().includes(wall)).sort((a, b) => a - b);
    return maze(rows, columns, portals, { ...(walls.length > 0 && { walls }), ...(exit !== last && { exit }) });
  });
});

export const boards = fc.oneof(snakesBoards, mazeBoards);

/** Boards with a start: off the board, or on an open cell of a maze. */
export const startedBoards = fc.oneof(
  snakesBoards.map((board) => ({ ...board, start: 0 })),
  fc.tuple(mazeBoards, fc.nat()).map(([board, choice]) => {
    const cells = Array.from({ length: board.rows * board.columns }, (_, n) => n + 1);
    const open = cells.filter((cell) => !board.walls?.includes(cell));
    return { ...board, start: open[choice % open.length] };
  }),
);

export const anyBoards = fc.oneof(boards, startedBoards);
