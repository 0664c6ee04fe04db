import { explain } from "../strings/errors.js";

/** The cause of a `BoardError`. `docs/api.md` explains each. */
export type BoardErrorCode =
  | "ambiguous"
  | "bad-answer"
  | "bad-field"
  | "bad-input"
  | "bad-matrix-value"
  | "bad-size"
  | "board-count"
  | "cell-off-board"
  | "column-off-board"
  | "duplicate-field"
  | "duplicate-jump"
  | "duplicate-portal"
  | "empty"
  | "flat-matrix"
  | "format-puzzle"
  | "format-size"
  | "format-square"
  | "format-walls"
  | "jump-count"
  | "later-version"
  | "line-length"
  | "maze-only"
  | "maze-too-large"
  | "missing-count"
  | "missing-field"
  | "missing-value"
  | "no-format"
  | "no-link"
  | "not-a-number"
  | "not-whole"
  | "number-too-large"
  | "portal-count"
  | "prose-in-data"
  | "ragged"
  | "row-off-board"
  | "self-link"
  | "several-boards"
  | "square-off-board"
  | "stray-numbers"
  | "text-too-long"
  | "too-deep"
  | "too-few-squares"
  | "too-many-boards"
  | "too-many-portals"
  | "too-many-squares"
  | "too-many-walls"
  | "unclosed"
  | "unexpected"
  | "unknown-field"
  | "unknown-format"
  | "wall-on-exit"
  | "wall-on-portal"
  | "wasm-unavailable"
  | "wrong-format"
  | "zero-based";

/** Why an input was refused. `message` is English; `code` and `params` let a caller translate it. */
export class BoardError extends Error {
  override name = "BoardError";
  code: BoardErrorCode;
  params: Record<string, string | number>;
  /** Where in the text, counting from 1, when one place is at fault. */
  declare line?: number;
  /** Counts UTF-16 units from 1. */
  declare column?: number;

  constructor(
    code: BoardErrorCode,
    params: Record<string, string | number> = {},
    place?: { line: number; column: number },
  ) {
    super(explain({ code, params, ...place }, "en"));
    this.code = code;
    this.params = params;
    Object.assign(this, place);
  }
}
