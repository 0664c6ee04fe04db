// A board as text, and as a file.

import { BoardError } from "../../api/error.js";
import { stringify } from "../../api/functions.js";
import type { Board, Format } from "../../api/types.js";
import { download } from "../shell/outlets.js";

/** A board in the first of these formats that can hold it, or else in its judge's, or else as JSON. */
export function written(board: Board, ...preferred: Format[]): { text: string; format: Format } {
  for (const format of [...preferred, "leetcode", "lanqiao"] as const) {
    try {
      return { text: stringify(board, format), format };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
    }
  }
  return { text: stringify(board, "json"), format: "json" };
}

/** A board in the form that is easiest to edit by hand. */
export const editableText = (board: Board): string => written(board).text;

/** Saves `Board` JSON, or the matrix for the few snakes boards whose JSON would be too long to open. */
export function saveBoard(board: Board): void {
  const { text, format } = written(board, "json");
  download(`${board.puzzle}-${board.rows}x${board.columns}.${format === "json" ? "json" : "txt"}`, new Blob([text]));
}
