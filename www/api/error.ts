import { explain } from "../strings/errors.js";
import type { BoardErrorCode } from "./error-code.js";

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
