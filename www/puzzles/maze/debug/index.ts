// Finding a bug in the portal maze.

import type { MistakeId } from "../../../api/debug.js";
import type { FirstDifference, Replay } from "../../../engine/evidence.js";
import type { Run } from "../../../engine/run.js";
import type { Hop } from "../../../engine/types.js";
import { CLAIMS, claimOf } from "../../../strings/evidence.js";
import { type Phrase, phrase, sentences } from "../../../strings/phrase.js";
import type { DebugPuzzle, Evidence, Explanation } from "../../debugging.js";
import { words } from "../words.js";
import { MAZE_LESSONS } from "./lessons.js";
import { MAZE_BUGS as WORDS } from "./words.js";

const { nameOf } = words;

const ARITHMETIC = ["exit-not-counted", "sum-overflow", "printf-rounding", "integer-division"] as const;

function directionOf({ from, to }: Hop): Phrase {
  if (from.row === to.row) return to.column < from.column ? WORDS.left : WORDS.right;
  return to.row < from.row ? WORDS.up : WORDS.down;
}

function explain(run: Run, first: FirstDifference): Explanation {
  const { cause, given = 0 } = first;
  const values = { cell: nameOf(first.spot), given, before: given - 1, claim: claimOf(first) };
  const tooSoon = phrase(WORDS.tooSoon, values);
  switch (cause.kind) {
    case "start":
      return { fault: phrase(CLAIMS.start, values), advice: WORDS.lookStart };
    case "wall":
      return { fault: phrase(WORDS.wall, values), advice: WORDS.lookWall };
    case "missed": {
      const { by } = cause;
      const isPortal = by.via === "portal";
      const move = { ...values, from: nameOf(by.from), before: by.distance - 1, direction: directionOf(by) };
      const isHub = run.inspect(by.from.cell, 0).portals.length > 1;
      const lookPortals = isHub ? phrase(WORDS.lookHub, move) : WORDS.lookPortals;
      return {
        fault: phrase(isPortal ? WORDS.missedPortal : WORDS.missedWalk, move),
        advice: sentences(isPortal ? lookPortals : WORDS.lookWalks, given > 0 && WORDS.lookQueue),
      };
    }
    case "linked":
      return { fault: phrase(WORDS.free, { ...values, from: nameOf(cause.from) }), advice: WORDS.lookFree };
    case "misplaced": {
      const leadsTo = phrase(WORDS.leadsTo, { from: nameOf(cause.by.from), to: nameOf(cause.by.to) });
      return { fault: sentences(tooSoon, leadsTo), advice: WORDS.lookEnds };
    }
    default:
      if (given > 0) return { fault: tooSoon, advice: WORDS.lookExtra };
      return { fault: phrase(WORDS.atZero, { ...values, start: nameOf(run.summary.source) }), advice: WORDS.lookStart };
  }
}

/** The sums use the mistake's own answer, since the student's may be another print of it. */
function evidence({ summary }: Run, id: MistakeId, { answer: given }: Replay): Evidence {
  const { outcome, reached, answer } = summary;
  const key = ARITHMETIC.find((listed) => listed === id);
  if (!key || outcome.kind !== "measured") return { lines: [] };
  const { sum } = outcome;
  const values = { sum, reached, answer, given, fewer: reached - 1, wrapped: sum | 0, mean: sum / reached };
  return { lines: [phrase(WORDS[key], values)] };
}

export const maze: DebugPuzzle = {
  lessons: MAZE_LESSONS,
  format: "lanqiao",
  takesMany: false,
  checkupLead: WORDS.checkupLead,
  printLines: {
    Python: "print(row, column, distance)",
    Java: 'System.out.println(row + " " + column + " " + distance);',
    "C++": "cout << row << ' ' << column << ' ' << distance << '\\n';",
    JavaScript: "console.log(row, column, distance);",
  },
  gallery: {
    "one-way-portals": "3 1\n1 1 3 3",
    "free-portals": "3 1\n3 3 1 1",
    "one-portal-per-cell": "4 2\n4 4 1 2\n4 4 3 1",
    "rows-wrap": "4 1\n1 1 2 3",
    "up-and-left-only": "4 1\n4 4 1 1",
    "exit-not-counted": "3 1\n3 3 1 1",
    "integer-division": "2 1\n1 1 2 2",
    "sum-overflow": "1300 1\n1 1 1 2",
    "printf-rounding": "4 1\n4 4 1 2",
  },
  isPossible: () => true,
  explain,
  evidence,
};
