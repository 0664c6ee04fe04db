// Finding a bug in the portal maze.

import type { MistakeId } from "../../../api/debug.js";
import type { FirstDifference, Replay } from "../../../engine/evidence.js";
import type { Run } from "../../../engine/run.js";
import type { Hop } from "../../../engine/types.js";
import { CLAIMS, claimOf } from "../../../strings/evidence.js";
import { type Phrase, phrase, sentences } from "../../../strings/phrase.js";
import type { DebugPuzzle, Evidence, Naming } from "../../debugging.js";
import { words } from "../words.js";
import { MAZE_LESSONS } from "./lessons.js";
import { MAZE_BUGS as WORDS } from "./words.js";

const ARITHMETIC = ["exit-not-counted", "sum-overflow", "printf-rounding", "integer-division"] as const;

function directionOf({ from, to }: Hop): Phrase {
  if (from.row === to.row) return to.column < from.column ? WORDS.left : WORDS.right;
  return to.row < from.row ? WORDS.up : WORDS.down;
}

function faultOf({ summary }: Run, first: FirstDifference, naming: Naming): Phrase {
  const { cause, given = 0 } = first;
  const values = {
    cell: naming.cell(first.spot),
    given: naming.distance(given),
    claim: claimOf(first, naming.distance),
  };
  const tooSoon =
    given > 0
      ? phrase(WORDS.tooSoon, { ...values, before: naming.distance(given - 1) })
      : phrase(WORDS.atZero, { ...values, start: naming.cell(summary.source) });
  switch (cause.kind) {
    case "start":
      return phrase(CLAIMS.start, values);
    case "wall":
      return phrase(WORDS.wall, values);
    case "missed": {
      const { by } = cause;
      const move = { from: naming.cell(by.from), before: naming.distance(by.distance - 1), direction: directionOf(by) };
      return phrase(by.via === "portal" ? WORDS.missedPortal : WORDS.missedWalk, { ...values, ...move });
    }
    case "linked":
      return sentences(tooSoon, phrase(WORDS.free, { from: naming.cell(cause.from) }));
    case "misplaced":
      return sentences(
        tooSoon,
        phrase(WORDS.leadsTo, { from: naming.cell(cause.by.from), to: naming.cell(cause.by.to) }),
      );
    default:
      return tooSoon;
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
  judges: [{ format: "lanqiao", lead: WORDS.checkupLead }],
  timeout: WORDS.timeout,
  printLines: {
    Python: "print(row, column, distance)",
    Java: 'System.out.println(row + " " + column + " " + distance);',
    "C++": "cout << row << ' ' << column << ' ' << distance << '\\n';",
    JavaScript: "console.log(row, column, distance);",
  },
  nameOf: words.nameOf,
  isPossible: () => true,
  explain: (run, first, naming) => [faultOf(run, first, naming)],
  evidence,
};
