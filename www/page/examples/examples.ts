// The page's list of puzzles, and their examples.

import type { PuzzleName } from "../../engine/types.js";
import { withBoard } from "../../engine/wasm.js";
import type { Example, Intro } from "../../puzzles/intro.js";
import { mazeIntro } from "../../puzzles/maze/intro.js";
import { snakesIntro } from "../../puzzles/snakes/intro.js";

export const INTROS: Record<PuzzleName, Intro> = { snakes: snakesIntro, maze: mazeIntro };

export const EXAMPLES: Example[] = Object.values(INTROS).flatMap(({ examples }) => examples);
/** What a first visit shows. */
export const FIRST_EXAMPLE: Example = snakesIntro.examples[0];

const jsonByExample = new Map<Example, string>();

/** An example's canonical JSON. */
export function jsonOf(example: Example): string {
  const json = jsonByExample.get(example) ?? withBoard(example.board(), (board) => board.json());
  jsonByExample.set(example, json);
  return json;
}

/** The example that has this canonical JSON, if any has. */
export const exampleWith = (json: string): Example | undefined => EXAMPLES.find((example) => jsonOf(example) === json);
