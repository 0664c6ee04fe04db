import { read } from "../engine/reading.js";
import { type StepSource, solution, stepSource, write } from "../engine/solving.js";
import type { Board, Format, Input, Solution, Step } from "./types.js";

/** Every board in a text. The format is detected unless given. */
export function parse(text: string, options?: { format?: Format }): Board[] {
  return read(text, options?.format).boards;
}

/** A board as text. Throws if the format would lose something. */
export function stringify(board: Board, format: Format): string {
  return write(board, format);
}

/** The answer, with the route or the sum that proves it. */
export function solve(input: Input): Solution {
  return solution(input);
}

/** The search, step by step. It validates at once, searches lazily, and frees its memory on finish or `return()`. */
export function steps(input: Input): IterableIterator<Step> {
  let search: StepSource | undefined = stepSource(input);
  const end = (): void => {
    search?.free();
    search = undefined;
  };
  // Not a generator, whose `finally` would not run for a `return()` before the first `next()`.
  const methods: Iterator<Step> = {
    next() {
      const step = search?.take();
      if (step?.kind === "finish") end();
      return step ? { done: false, value: step } : { done: true, value: undefined };
    },
    return(value?: unknown) {
      end();
      return { done: true, value };
    },
  };
  // The built-in iterators' prototype brings `Symbol.iterator`, and helpers such as `take` where they exist.
  const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  return Object.assign(Object.create(iteratorPrototype), methods);
}
