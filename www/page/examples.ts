// The boards that come with the page. The two samples are the judges'; the rest are our own.

import { randomized } from "#wasm/bindings.js";
import type { MistakeId } from "../api/debug.js";
import type { Board, Input } from "../api/types.js";
import { intoBoard, withBoard } from "../engine/wasm.js";
import { EXAMPLE_LESSONS, type Lesson, MISTAKE_LESSONS } from "../strings/lessons.js";

export type Example = Lesson & { id: string; group: "puzzle-snakes" | "puzzle-maze" | "gallery"; json: string };

/** Jumps are written "from-to". */
function snakes(side: number, jumps: string): Board {
  const pairs = jumps.split(" ").map((jump) => jump.split("-").map(Number) as [number, number]);
  return { version: 1, puzzle: "snakes", rows: side, columns: side, jumps: pairs };
}

/** The contest's largest maze, with portals from a seed. */
const contestMaze = (): Board => intoBoard(withBoard("2000 0", (blank) => randomized(blank, 2022)));

const exampleBoards = (): Record<keyof typeof EXAMPLE_LESSONS, Input> => ({
  leetcode: snakes(6, "2-15 14-35 17-13"),
  "helpful-snake": snakes(7, "3-30 32-22 24-48"),
  "no-chain": snakes(5, "3-12 12-25"),
  unreachable: snakes(6, "19-7 20-5 21-9 22-3 23-11 24-1"),
  lanqiao: "2 1\n1 1 2 2",
  "no-portals": "5 0",
  hub: "6 3\n5 5 2 2\n5 5 1 6\n5 5 6 1",
  walls: {
    version: 1,
    puzzle: "maze",
    rows: 7,
    columns: 9,
    portals: [[52, 11]],
    walls: [4, 8, 13, 17, 18, 22, 24, 29, 30, 31, 33, 34, 35, 42, 47, 48, 49, 51, 60],
  },
  contest: contestMaze(),
});

/** On each, that mistake changes the answer. */
const GALLERY: Record<MistakeId, Input> = {
  "chained-jumps": snakes(4, "2-10 10-16"),
  "optional-jumps": snakes(5, "13-3"),
  "rows-left-to-right": snakes(4, "5-13"),
  "parity-from-top": snakes(5, "15-25"),
  "shared-visited-flag": snakes(4, "2-7 7-14"),
  "one-pass": snakes(7, "4-30 31-20 23-49"),
  greedy: snakes(4, "4-9 8-16"),
  "one-way-portals": "3 1\n1 1 3 3",
  "free-portals": "3 1\n3 3 1 1",
  "one-portal-per-cell": "4 2\n4 4 1 2\n4 4 3 1",
  "exit-not-counted": "3 1\n3 3 1 1",
  "sum-overflow": "1300 1\n1 1 1 2",
  "printf-rounding": "4 1\n4 4 1 2",
  "jump-costs-a-move": snakes(4, "2-15"),
  "snakes-ignored": snakes(5, "13-3"),
  "destination-off-by-one": snakes(4, "2-15"),
  "top-row-first": snakes(4, "2-16"),
  "start-off-the-board": snakes(5, "9-4"),
  "five-faces": snakes(4, "7-16"),
  "start-counted": snakes(4, "3-12"),
  "rows-wrap": "4 1\n1 1 2 3",
  "up-and-left-only": "4 1\n4 4 1 1",
  "integer-division": "2 1\n1 1 2 2",
};

export function buildExamples(): Example[] {
  const list = <Id extends string>(boards: Record<Id, Input>, lessons: Record<Id, Lesson>, group?: "gallery") =>
    (Object.keys(boards) as Id[]).map((id): Example => {
      const json = withBoard(boards[id], (board) => board.json());
      return { ...lessons[id], id, json, group: group ?? `puzzle-${(JSON.parse(json) as Board).puzzle}` };
    });
  return [...list(exampleBoards(), EXAMPLE_LESSONS), ...list(GALLERY, MISTAKE_LESSONS, "gallery")];
}
