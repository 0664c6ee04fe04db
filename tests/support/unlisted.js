// Bugs that the crate does not list. The check-up's boards were chosen with these in view.

import { averaged, total } from "./programs.js";

const withFaces =
  (faces) =>
  ({ solve, rolls, end }) =>
    solve({ next: (from) => rolls(from, faces).map(end) });

const snakes = {
  "seven faces": withFaces([1, 2, 3, 4, 5, 6, 7]),
  "no roll of 1": withFaces([2, 3, 4, 5, 6]),
  "a stack for a queue": ({ solve }) => solve({ take: "pop" }),
  "ladders ignored": ({ ending, end }) => ending((landed) => Math.min(landed, end(landed))),
  "no jumps": ({ ending }) => ending((landed) => landed),
  "ends one short": ({ ending, end }) =>
    ending((landed) => (end(landed) === landed ? landed : Math.max(1, end(landed) - 1))),
  "jump looked up one square on": ({ ending, jumps }) => ending((landed) => jumps.get(landed + 1) ?? landed),
  "jump looked up one square back": ({ ending, jumps }) => ending((landed) => jumps.get(landed - 1) ?? landed),
  "at most two jumps": ({ ending, end }) => ending((landed) => end(end(landed))),
  "jumps run both ways"({ ending, jumps }) {
    const back = new Map([...jumps].map(([from, to]) => [to, from]));
    return ending((landed) => jumps.get(landed) ?? back.get(landed) ?? landed);
  },
  "every row from the right": ({ flattened, matrix }) => flattened(matrix.map((row) => row.toReversed()).toReversed()),
  "winds from the top": ({ flattened, matrix }) => flattened(matrix.map((row, n) => (n % 2 ? row.toReversed() : row))),
  "winds the other way": ({ flattened, matrix }) =>
    flattened(matrix.toReversed().map((row, n) => (n % 2 ? row : row.toReversed()))),
  "stops rolling at a jump": ({ solve, rolls, end }) =>
    solve({
      next(from) {
        const jump = rolls(from).findIndex((landed) => end(landed) !== landed);
        return rolls(from)
          .slice(0, jump < 0 ? 6 : jump + 1)
          .map(end);
      },
    }),
  "never rolls onto the last square": ({ ending, end, last }) => ending((landed) => (landed < last ? end(landed) : [])),
  "only ladders are optional": ({ ending, end }) =>
    ending((landed) => (end(landed) > landed ? [landed, end(landed)] : end(landed))),
  "counts cells, not layers"({ solve, last }) {
    const run = solve();
    const order = new Map(run.found.map(([cell], n) => [cell, n]));
    const counted = (entries) => entries.map(([cell]) => [cell, order.get(cell)]);
    return { found: counted(run.found), taken: counted(run.taken), answer: order.get(last) ?? -1 };
  },
  "a jump adds a move": ({ solve, rolls }) => solve({ cost: (from, to) => (rolls(from).includes(to) ? 1 : 2) }),
};

const walking =
  (directions) =>
  ({ solve, walks, far }) =>
    solve({ next: (cell) => [...walks(cell, directions), ...far(cell)] });

const maze = {
  "walks diagonally": walking(["0 1", "0 -1", "-1 0", "1 0", "1 1", "1 -1", "-1 1", "-1 -1"]),
  "never walks down": walking(["0 1", "0 -1", "-1 0"]),
  "never walks right": walking(["0 -1", "-1 0", "1 0"]),
  "no portals": ({ crossing }) => crossing([]),
  "portals run backwards": ({ crossing, portals }) => crossing(portals.map(([a, b]) => [b, a])),
  "first portal of each cell": ({ crossing, both }) => crossing([...new Map(both.toReversed())]),
  "last portal unread": ({ crossing, both }) => crossing(both.slice(0, -2)),
  "portals are forced": ({ solve, walks, far }) =>
    solve({ next: (cell) => (far(cell).length > 0 ? far(cell) : walks(cell)) }),
  "a portal costs two": ({ solve, walks }) => solve({ cost: (from, to) => (walks(from).includes(to) ? 1 : 2) }),
  "a stack for a queue": ({ solve }) => solve({ take: "pop" }),
  "starts at the top left": ({ solve, isOpen }) => isOpen(1) && solve({ start: 1 }),
  "starts at distance 1": ({ solve }) => solve({ first: 1 }),
  "never enters the first row": ({ solve, walks, far, columns }) =>
    solve({ next: (cell) => [...walks(cell), ...far(cell)].filter((to) => to > columns) }),
  "portals read from 0": ({ crossing, both, place, cellAt, isOpen }) => {
    const shifted = both.map((ends) => ends.map((end) => cellAt(...place(end).map((n) => n + 1))));
    return crossing(shifted.filter((ends) => ends.every(isOpen)));
  },
  "exit found again"({ solve, start }) {
    const run = solve();
    const found = [[run.found[0][0], 2], ...run.found.slice(1)];
    return !start && averaged({ found, taken: found }, total(found));
  },
};

export const UNLISTED = { snakes, maze };
