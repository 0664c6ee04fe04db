// The widget's list of puzzles.

import type { Run } from "../engine/run.js";
import type { PuzzleName } from "../engine/types.js";
import { maze } from "./maze/index.js";
import type { Puzzle } from "./puzzle.js";
import { snakes } from "./snakes/index.js";

const PUZZLES: Record<PuzzleName, Puzzle> = { snakes, maze };

export const puzzleOf = (run: Run): Puzzle => PUZZLES[run.summary.puzzle];
