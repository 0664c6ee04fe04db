// The page's list of puzzles, and their examples.

import type { PuzzleName } from "../../engine/types.js";
import type { Example, Intro } from "../../puzzles/intro.js";
import { mazeIntro } from "../../puzzles/maze/intro.js";
import { snakesIntro } from "../../puzzles/snakes/intro.js";

export const INTROS: Record<PuzzleName, Intro> = { snakes: snakesIntro, maze: mazeIntro };

export const EXAMPLES: Example[] = Object.values(INTROS).flatMap(({ examples }) => examples);
/** What a first visit shows. */
export const FIRST_EXAMPLE = EXAMPLES.find(({ id }) => id === "children") as Example;
