// Turns a solution's source into lines for the code panel. A trailing comment such as `# @take` or
// `// @moves @skip` names the stages of the search at which its line is the current one.

import type { CodeLine, Stage } from "../../element/door.js";

export const STAGES: Stage[] = ["start", "loop", "take", "moves", "jump", "skip", "discover", "found", "exhausted"];

const MARKS = /\s*(?:#|\/\/)((?: @\w+)+)$/;

function stageOf(mark: string): Stage {
  const stage = STAGES.find((name) => mark === `@${name}`);
  if (!stage) throw new Error(`${mark} is not a stage of the search`);
  return stage;
}

export function listingOf(source: string): CodeLine[] {
  return source
    .trimEnd()
    .split("\n")
    .map((line) => ({
      text: line.replace(MARKS, ""),
      stages: MARKS.exec(line)?.[1]?.trim().split(" ").map(stageOf) ?? [],
    }));
}

/** The source without its marks, as it is copied. */
export const textOf = (listing: CodeLine[]): string => listing.map(({ text }) => `${text}\n`).join("");

/** A listing as the panel shows it. The panel is narrow, so indents are halved. */
export function forPanel(listing: CodeLine[]): CodeLine[] {
  // A solution with no goal may be shown beside a search that has one, which ends on a discovery.
  const hasGoal = listing.some(({ stages }) => stages.includes("found"));
  return listing.map(({ text, stages }) => ({
    text: text.replace(/^( +)\1/, "$1"),
    stages: !hasGoal && stages.includes("discover") ? [...stages, "found"] : stages,
  }));
}
