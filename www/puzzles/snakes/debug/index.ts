// Finding a bug in snakes and ladders.

import type { MistakeId } from "../../../api/debug.js";
import type { Board, Format } from "../../../api/types.js";
import type { FirstDifference } from "../../../engine/evidence.js";
import type { Run } from "../../../engine/run.js";
import type { Hop, Spot } from "../../../engine/types.js";
import { CLAIMS, claimOf } from "../../../strings/evidence.js";
import { type Phrase, phrase, sentences } from "../../../strings/phrase.js";
import type { DebugPuzzle, Explanation } from "../../debugging.js";
import { SNAKES } from "../words.js";
import { SNAKES_LESSONS } from "./lessons.js";
import { routeEvidence } from "./routes.js";
import { SNAKES_BUGS as WORDS } from "./words.js";

const MISREAD_MATRIX: MistakeId[] = ["rows-left-to-right", "parity-from-top", "top-row-first"];

/** Jumps are written "from-to". */
function board(side: number, jumps: string): Board {
  const pairs = jumps.split(" ").map((jump) => jump.split("-").map(Number) as [number, number]);
  return { version: 1, puzzle: "snakes", rows: side, columns: side, jumps: pairs };
}

function valuesOf({ from, landed, to, via, roll = 0, distance }: Hop): Record<string, number | Phrase> {
  const kind = via === "ladder" ? SNAKES.ladder : SNAKES.snake;
  return { from: from.cell, landed: landed.cell, to: to.cell, roll, kind, before: distance - 1 };
}

function tooSoon({ spot, given = 0, sources }: FirstDifference): Phrase {
  if (given === 0) return phrase(WORDS.atZero, { cell: spot.cell });
  const template = [WORDS.manySources, WORDS.oneSource][sources.length] ?? WORDS.fewSources;
  const named = phrase(template, { list: sources.map(({ cell }) => cell).join(", "), before: given - 1 });
  return phrase(WORDS.tooSoon, { cell: spot.cell, given, sources: named });
}

function explain(run: Run, first: FirstDifference, formats: Format[]): Explanation {
  const { cause, spot, given = 0 } = first;
  const values = { cell: spot.cell, given, claim: claimOf(first) };
  const entry = ({ cell, row, column }: Spot): Phrase | false =>
    formats.includes("leetcode") && phrase(WORDS.entry, { cell, row, column, value: run.inspect(cell, 0).jump ?? -1 });
  switch (cause.kind) {
    case "start":
      return { fault: phrase(CLAIMS.start, values), advice: WORDS.lookStart };
    case "missed": {
      const isRoll = cause.by.via === "roll";
      return {
        fault: phrase(isRoll ? WORDS.missedRoll : WORDS.missedJump, { ...values, ...valuesOf(cause.by) }),
        advice: sentences(isRoll ? WORDS.lookRolls : WORDS.lookJump, entry(cause.by.landed)),
      };
    }
    case "stayed":
      return {
        fault: phrase(WORDS.stayed, { ...values, ...valuesOf(cause.by) }),
        advice: sentences(WORDS.lookStayed, entry(spot)),
      };
    case "linked":
      return {
        fault: sentences(tooSoon(first), phrase(WORDS.chained, { from: cause.from.cell })),
        advice: WORDS.lookChained,
      };
    case "misplaced":
      return {
        fault: sentences(tooSoon(first), phrase(WORDS.endsOn, valuesOf(cause.by))),
        advice: sentences(WORDS.lookEnd, entry(cause.by.landed)),
      };
    default:
      return { fault: tooSoon(first), advice: given === 0 ? WORDS.lookStart : WORDS.lookExtra };
  }
}

export const snakes: DebugPuzzle = {
  lessons: SNAKES_LESSONS,
  format: "leetcode",
  takesMany: true,
  checkupLead: WORDS.checkupLead,
  printLines: {
    Python: "print(square, distance)",
    Java: 'System.out.println(square + " " + distance);',
    "C++": "cout << square << ' ' << distance << '\\n';",
    JavaScript: "console.log(square, distance);",
  },
  gallery: {
    "chained-jumps": board(4, "2-10 10-16"),
    "optional-jumps": board(5, "13-3"),
    "jump-costs-a-move": board(4, "2-15"),
    "snakes-ignored": board(5, "19-6"),
    "destination-off-by-one": board(4, "2-15"),
    "rows-left-to-right": board(4, "5-13"),
    "parity-from-top": board(5, "15-25"),
    "top-row-first": board(4, "2-16"),
    "shared-visited-flag": board(4, "2-7 7-14"),
    "one-pass": board(7, "4-30 31-20 23-49"),
    greedy: board(4, "4-9 8-16"),
    "start-off-the-board": board(5, "9-4"),
    "five-faces": board(4, "7-16"),
    "start-counted": board(4, "3-12"),
  },
  isPossible: (id, formats) => formats.includes("leetcode") || !MISREAD_MATRIX.includes(id),
  explain,
  evidence(run, _id, { routes, answer: given }) {
    if (routes) return routeEvidence(run, routes);
    return { lines: [phrase(WORDS.counted, { answer: run.summary.answer, given })] };
  },
};
