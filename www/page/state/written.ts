// A board as text.

import { BoardError } from "../../api/error.js";
import { stringify } from "../../api/functions.js";
import type { Board, Format } from "../../api/types.js";
import { writeForReading } from "../../engine/reading.js";
import type { PuzzleName } from "../../engine/types.js";
import { mazeText } from "../../puzzles/maze/text.js";
import { snakesText } from "../../puzzles/snakes/text.js";
import type { TextPuzzle } from "../../puzzles/text.js";

export type Written = { text: string; format: Format };
type Writer = (board: Board, format: Format) => string;

const PUZZLES: Partial<Record<PuzzleName, TextPuzzle>> = { snakes: snakesText, maze: mazeText };

export const textPuzzleOf = (board: Board): TextPuzzle | undefined => PUZZLES[board.puzzle];

function firstThatHolds(board: Board, preferred: Format[], write: Writer): Written {
  for (const format of [...preferred, ...(textPuzzleOf(board)?.formats(board) ?? [])]) {
    try {
      return { text: write(board, format), format };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
    }
  }
  return { text: JSON.stringify(board), format: "json" };
}

/** A board in the first of these formats that can hold it, or else in its puzzle's, or else as JSON. */
export const written = (board: Board, ...preferred: Format[]): Written => firstThatHolds(board, preferred, stringify);

/** Like `written`, but for people rather than for a judge: a matrix has one row a line. */
export function writtenForReading(board: Board, ...preferred: Format[]): Written {
  return firstThatHolds(board, preferred, writeForReading);
}

/** A board in the form that is easiest to edit by hand. */
export function editableText(board: Board): string {
  return writtenForReading(board, ...(textPuzzleOf(board)?.handFormats ?? [])).text;
}
