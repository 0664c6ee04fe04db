export { BoardError, type BoardErrorCode } from "./api/error.js";
export { diagnose, parse, solve, steps, stringify } from "./api/functions.js";
export type { Board, Diagnosis, Format, Input, MistakeId, Move, Solution, Step } from "./api/types.js";
