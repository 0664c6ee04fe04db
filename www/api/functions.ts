import * as wasm from "#wasm/bindings.js";
import { read } from "../engine/reading.js";
import { checkText, withBoard } from "../engine/wasm.js";
import type { Board, Diagnosis, Format, Input, MistakeId, Solution, Step } from "./types.js";

/** Every board in a text. The format is detected unless given. */
export function parse(text: string, options?: { format?: Format }): Board[] {
  return read(text, options?.format).boards;
}

/** A board as text. Throws if the format would lose something. */
export function stringify(board: Board, format: Format): string {
  return withBoard(board, (handle) => wasm.write(handle, String(format)));
}

/** The answer, with the route or the sum that proves it. */
export function solve(input: Input): Solution {
  const solution: Solution = withBoard(input, wasm.solve);
  if (solution.puzzle === "snakes") solution.route ??= null;
  return solution;
}

/** The search, step by step. It validates at once, searches lazily, and frees its memory on finish or `return()`. */
export function steps(input: Input): IterableIterator<Step> {
  let search: wasm.StepsHandle | undefined = withBoard(input, (board) => new wasm.StepsHandle(board));
  const end = (): void => {
    search?.free();
    search = undefined;
  };
  // Not a generator, whose `finally` would not run for a `return()` before the first `next()`.
  const methods: Iterator<Step> = {
    next() {
      const step: Step | undefined = search?.take();
      if (step?.kind === "finish") end();
      return step ? { done: false, value: step } : { done: true, value: undefined };
    },
    return(value?: unknown) {
      end();
      return { done: true, value };
    },
  };
  // The built-in iterators' prototype brings `Symbol.iterator`, and helpers such as `take` where they exist.
  return Object.assign(Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].values()))), methods);
}

/** Whether `given` is the right answer and, if not, every known mistake that yields it. */
export function diagnose(input: Input, given: string): Diagnosis {
  const found: { correct: boolean; mistakes: MistakeId[] } = withBoard(input, (board) =>
    wasm.diagnose(board, checkText(String(given))),
  );
  return { correct: found.correct, mistakes: found.mistakes.map((id) => ({ id })) };
}
