// What the text box holds.

import { BoardError } from "../../api/error.js";
import { solve } from "../../api/functions.js";
import type { Format } from "../../api/types.js";
import { type Reading, read } from "../../engine/reading.js";

/** How a text came. A typed one changes the board on show; the others bring a new board. */
export type Origin = "type" | "paste" | "file";

/** The board on show, as the page wrote it. */
export type PageText = { kind: "written"; text: string; format: Format };
/** The user's text, and which of its boards is on show. */
export type ReadText = { kind: "read"; text: string; reading: Reading; index: number };
/** The user's text with a fault in it. The board on show is an earlier one. */
export type FaultyText = { kind: "faulty"; text: string; error: BoardError; origin: Origin };

export type Content = PageText | ReadText | FaultyText;

/** A text box takes a noticeable time to lay out more characters than this. */
export const LONGEST_SHOWN = 100_000;

export const isWrongAnswer = (output: string | undefined, answer: string): output is string =>
  output !== undefined && Number(output) !== Number(answer);

/** Of a submission with several boards, the one that failed is the one to look at. */
function firstFailed({ boards, outputs }: Reading): number {
  if (outputs.length < 2) return 0;
  const failed = boards.findIndex((board, n) => n < outputs.length && isWrongAnswer(outputs[n], solve(board).answer));
  return Math.max(0, failed);
}

export function readContent(text: string, origin: Origin, format?: Format): ReadText | FaultyText {
  try {
    const reading = read(text, format);
    return { kind: "read", text, reading, index: firstFailed(reading) };
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return { kind: "faulty", text, error, origin };
  }
}
