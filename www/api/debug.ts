import * as engine from "../engine/debug.js";
import type { Input } from "./types.js";

export type MistakeId =
  | "chained-jumps"
  | "optional-jumps"
  | "rows-left-to-right"
  | "parity-from-top"
  | "shared-visited-flag"
  | "one-pass"
  | "greedy"
  | "one-way-portals"
  | "free-portals"
  | "one-portal-per-cell"
  | "exit-not-counted"
  | "sum-overflow"
  | "printf-rounding";

export type Diagnosis = { correct: boolean; mistakes: { id: MistakeId }[] };

/** Whether `given` is the right answer and, if not, every known mistake that yields it. */
export function diagnose(input: Input, given: string): Diagnosis {
  const found = engine.diagnose(input, given);
  return { correct: found.correct, mistakes: found.mistakes.map((id) => ({ id: id as MistakeId })) };
}
