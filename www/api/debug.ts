import type { Mistake } from "#wasm/ids.js";
import * as engine from "../engine/debug.js";
import { BoardError } from "./error.js";
import type { Board, Input } from "./types.js";

/** A known way to get a puzzle wrong. `docs/mistakes.md` defines each. The list may grow. */
export type MistakeId = Mistake;

/** `correct` is about value: `2.5` is as right as `2.50`. A correct answer has no mistakes. */
export type Diagnosis = { correct: boolean; mistakes: { id: MistakeId }[] };

/** How a program's distances stand to the right ones. */
export type Comparison = {
  /** How many cells differ. */
  differing: number;
  /** The differing cell nearest the start, by the smaller of its two distances. `null` is "not reached". */
  first?: { cell: number; given: number | null; right: number | null };
};

/** Whether `given` is the right answer and, if not, every known mistake that yields it. These are only suspects. */
export function diagnose(input: Input, given: string): Diagnosis;
/** Whether each board has its right answer and, if not, every known mistake that yields them all. */
export function diagnose(inputs: Input[], given: string[]): Diagnosis;
export function diagnose(input: Input | Input[], given: string | string[]): Diagnosis {
  let examination: ReturnType<typeof engine.examine>;
  if (!Array.isArray(input)) examination = engine.examine([input], [String(given)]);
  else if (Array.isArray(given)) examination = engine.examine(input, given);
  else throw new BoardError("bad-input");
  const { correct, mistakes } = examination.diagnosis;
  return { correct, mistakes: mistakes.map((id) => ({ id })) };
}

/** A few boards, valid for the puzzle's judge, on which each known mistake has its own pattern of answers. */
export function checkup(puzzle: Board["puzzle"]): Board[] {
  return engine.checkup(String(puzzle));
}

/** Compares the distances that a program printed with the right ones. Throws if the text is no table of them. */
export function compare(input: Input, printed: string): Comparison {
  const { differing, first } = engine.withCompared(input, printed, {}, (compared, board) => compared.report(board));
  if (!first) return { differing };
  return { differing, first: { cell: first.spot.cell, given: first.given ?? null, right: first.right ?? null } };
}
