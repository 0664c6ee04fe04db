// What the page's text box asks of a puzzle. Each puzzle's `text.ts` answers; the widget imports none of it.

import type { Board, Format } from "../api/types.js";
import type { Phrase } from "../strings/phrase.js";

export type TextPuzzle<Own extends Board = Board> = {
  /** The formats that show a board best, in order. JSON is the last resort. */
  formats(board: Own): Format[];
  /** Those that are easiest to edit by hand, if they are others. */
  handFormats?: Format[];
  /** What a board has on it: "2 ladders, 1 snake". */
  contents(board: Own): Phrase;
  /** What may surprise someone who gave this board in this format. */
  remarks?(board: Own, format: Format): Phrase[];
};
