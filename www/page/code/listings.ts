// Turns a solution's source into lines for the code panel. A trailing comment such as `# @take` or
// `// @moves @skip` names the stages of the search at which its line is the current one.

export const STAGES = ["start", "loop", "take", "moves", "skip", "discover", "found", "exhausted"] as const;
export type Stage = (typeof STAGES)[number];

export type Line = { text: string; stages: Stage[] };

const MARKS = /\s*(?:#|\/\/)((?: @\w+)+)$/;

function stageOf(mark: string): Stage {
  const stage = STAGES.find((name) => mark === `@${name}`);
  if (!stage) throw new Error(`${mark} is not a stage of the search`);
  return stage;
}

export function listingOf(source: string): Line[] {
  return source
    .trimEnd()
    .split("\n")
    .map((line) => ({
      text: line.replace(MARKS, ""),
      stages: MARKS.exec(line)?.[1]?.trim().split(" ").map(stageOf) ?? [],
    }));
}

/** The source without its marks, as it is copied. */
export const textOf = (listing: Line[]): string => listing.map(({ text }) => `${text}\n`).join("");
