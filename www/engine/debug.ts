// Diagnoses, check-ups and comparisons, as plain values.

import * as wasm from "#wasm/bindings.js";
import { BoardError } from "../api/error.js";
import type { Board, Input } from "../api/types.js";
import { type BoardHandle, call, checkText, free, intoBoard, withBoard } from "./wasm.js";

/** Diagnoses one answer for each board. */
export function examine(inputs: Input[], given: string[]): wasm.Examination {
  const boards = call(() => new wasm.BoardList());
  try {
    for (const input of inputs) withBoard(input, (board) => boards.push(board));
    const answers = Array.from(given, (answer) => checkText(String(answer)));
    return call(() => boards.examine(answers));
  } finally {
    free(boards);
  }
}

export const checkup = (puzzle: string, format?: string): Board[] =>
  call(() => wasm.checkup(puzzle, format)).map(intoBoard);

/** The most bytes that a printed table may have. */
export const maxTableBytes = (): number => call(wasm.tableLimit);

/** Lends the comparison of a printed table to `action`. */
export function withCompared<T>(
  input: Input,
  printed: string,
  choice: wasm.TableChoice,
  action: (compared: wasm.ComparedHandle, board: BoardHandle) => T,
): T {
  if (typeof printed !== "string") throw new BoardError("bad-input");
  const limit = maxTableBytes();
  if (printed.length > limit) throw new BoardError("text-too-long", { limit });
  return withBoard(input, (board) => {
    const compared = wasm.ComparedHandle.ofText(board, printed, choice);
    try {
      return action(compared, board);
    } finally {
      free(compared);
    }
  });
}
