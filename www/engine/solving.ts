// Solving and writing a board, with results as the public API returns them.

import * as wasm from "#wasm/bindings.js";
import type { Board, Format, Input, Solution, Step } from "../api/types.js";
import { call, intoBoard, withBoard } from "./wasm.js";

/** A lazy search. `take` returns `undefined` after the last step. */
export type StepSource = { take(): Step | undefined; free(): void };

export function solution(input: Input): Solution {
  const { puzzle, answer, hasGoal, route, totals } = withBoard(input, wasm.solve);
  const sums = totals && { sum: totals[0], reached: totals[1] };
  return { puzzle, answer, ...sums, ...(hasGoal && { route: route ?? null }) } as Solution;
}

export function stepSource(input: Input): StepSource {
  const handle = withBoard(input, (board) => new wasm.StepsHandle(board));
  return { take: () => call(() => handle.take() as Step | undefined), free: () => handle.free() };
}

export function write(input: Input, format: Format): string {
  return withBoard(input, (board) => wasm.write(board, String(format)));
}

/** A board of the same puzzle and size, with seeded random links. */
export function withRandomLinks(input: Input, seed: number): Board {
  return intoBoard(withBoard(input, (board) => wasm.randomized(board, seed)));
}
