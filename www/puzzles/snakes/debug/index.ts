// Finding a bug in snakes and ladders.

import type { MistakeId } from "../../../api/debug.js";
import type { FirstDifference } from "../../../engine/evidence.js";
import type { Hop } from "../../../engine/types.js";
import { CLAIMS, claimOf } from "../../../strings/evidence.js";
import { type Phrase, phrase, sentences } from "../../../strings/phrase.js";
import type { DebugPuzzle, Naming } from "../../debugging.js";
import { SNAKES, words } from "../words.js";
import { SNAKES_LESSONS } from "./lessons.js";
import { routeEvidence } from "./routes.js";
import { SNAKES_BUGS as WORDS } from "./words.js";

const MISREAD_MATRIX: MistakeId[] = ["rows-left-to-right", "parity-from-top", "top-row-first"];

function valuesOf({ from, landed, to, via, roll = 0, distance }: Hop, naming: Naming) {
  const kind = via === "ladder" ? SNAKES.ladder : SNAKES.snake;
  const before = naming.distance(distance - 1);
  return { from: naming.cell(from), landed: naming.cell(landed), to: naming.cell(to), roll, kind, before };
}

function tooSoon({ spot, given = 0, sources }: FirstDifference, naming: Naming): Phrase {
  const values = { cell: naming.cell(spot), given: naming.distance(given) };
  if (given === 0) return phrase(WORDS.atZero, values);
  const [only, another] = sources;
  const source =
    only && !another
      ? phrase(WORDS.oneSource, { cell: naming.cell(only) })
      : phrase(WORDS.anySource, { before: naming.distance(given - 1) });
  return phrase(WORDS.tooSoon, { ...values, source });
}

function faultOf(first: FirstDifference, naming: Naming): Phrase {
  const { cause, spot, given = 0 } = first;
  const values = { cell: naming.cell(spot), given: naming.distance(given), claim: claimOf(first, naming.distance) };
  switch (cause.kind) {
    case "start":
      return phrase(CLAIMS.start, values);
    case "missed":
      return phrase(cause.by.via === "roll" ? WORDS.missedRoll : WORDS.missedJump, {
        ...values,
        ...valuesOf(cause.by, naming),
      });
    case "stayed":
      return phrase(WORDS.stayed, { ...values, ...valuesOf(cause.by, naming) });
    case "linked":
      return sentences(tooSoon(first, naming), phrase(WORDS.chained, { from: naming.cell(cause.from) }));
    case "misplaced":
      return sentences(tooSoon(first, naming), phrase(WORDS.endsOn, valuesOf(cause.by, naming)));
    default:
      return tooSoon(first, naming);
  }
}

export const snakes: DebugPuzzle = {
  lessons: SNAKES_LESSONS,
  judges: [
    { format: "leetcode", lead: WORDS.leetcodeLead, joined: (inputs) => inputs.join("\n") },
    { format: "baekjoon", lead: WORDS.baekjoonLead },
    // Each input begins with its number of tests, which is 1.
    {
      format: "hackerrank",
      lead: WORDS.hackerrankLead,
      joined: (inputs) => inputs.length + inputs.map((input) => input.slice(1).trimEnd()).join(""),
    },
  ],
  timeout: WORDS.timeout,
  printLines: {
    Python: "print(square, distance)",
    Java: 'System.out.println(square + " " + distance);',
    "C++": "cout << square << ' ' << distance << '\\n';",
    JavaScript: "console.log(square, distance);",
  },
  nameOf: words.nameOf,
  isPossible: (id, formats) => formats.includes("leetcode") || !MISREAD_MATRIX.includes(id),
  explain(run, first, naming, formats) {
    const fault = faultOf(first, naming);
    if (!("by" in first.cause) || first.cause.by.via === "roll" || !formats.includes("leetcode")) return [fault];
    const { landed } = first.cause.by;
    const value = run.inspect(landed.cell, 0).jump ?? -1;
    return [fault, phrase(WORDS.entry, { ...landed, cell: naming.cell(landed), value })];
  },
  evidence(run, _id, { routes, answer: given }) {
    if (routes) return routeEvidence(run, routes);
    return { lines: [phrase(WORDS.counted, { answer: run.summary.answer, given })] };
  },
};
