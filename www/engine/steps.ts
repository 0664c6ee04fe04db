// The step iterator. Steps leave the wasm in batches of numbers, and become objects one at a time.

import { StepsHandle } from "#wasm/bindings.js";
import type { Input, Move, Step } from "../api/types.js";
import { VIAS } from "./cells.js";
import { call, withBoard } from "./wasm.js";

const LARGEST_BATCH = 1024;
/** `StepsHandle.take` says what they are. */
const NUMBERS_A_STEP = 5;

function stepAt(batch: Int32Array, at: number): Step {
  const cell = batch[at] as number;
  const from = batch[at + 1] as number;
  const landed = batch[at + 2] as number;
  const viaCode = batch[at + 3] as number;
  const distance = batch[at + 4] as number;
  if (viaCode < 0) return { kind: "expand", cell, distance };
  const via = VIAS[viaCode] as Move["via"];
  if (via === "walk" || via === "portal") {
    return distance < 0 ? { kind: "skip", from, cell, via } : { kind: "discover", from, cell, via, distance };
  }
  const roll = landed - from;
  if (distance < 0) return { kind: "skip", from, cell, via, roll, landed };
  return { kind: "discover", from, cell, via, roll, landed, distance };
}

/** Not a generator, which is slower, and whose `finally` would not run for a `return()` before the first `next()`. */
export class StepIterator implements IterableIterator<Step> {
  #search: StepsHandle | undefined;
  #batch: Int32Array = new Int32Array();
  #at = 0;
  /** Batches start at one step and double, so the search is never far ahead of its reader. */
  #batchSize = 1;

  constructor(input: Input) {
    this.#search = withBoard(input, (board) => new StepsHandle(board));
  }

  next(): IteratorResult<Step> {
    const value = this.#at < this.#batch.length ? this.#takeStep() : this.#refill();
    return { done: value === undefined, value } as IteratorResult<Step>;
  }

  return(value?: unknown): IteratorResult<Step> {
    this.#search?.free();
    this.#search = undefined;
    this.#batch = new Int32Array();
    return { done: true, value };
  }

  [Symbol.iterator](): this {
    return this;
  }

  #takeStep(): Step {
    const step = stepAt(this.#batch, this.#at);
    this.#at += NUMBERS_A_STEP;
    return step;
  }

  /** The first step of the next batch, or the finish if there are no more. */
  #refill(): Step | undefined {
    const search = this.#search;
    if (!search) return undefined;
    this.#batch = call(() => search.take(this.#batchSize));
    this.#at = 0;
    this.#batchSize = Math.min(this.#batchSize * 2, LARGEST_BATCH);
    if (this.#batch.length > 0) return this.#takeStep();
    const answer = call(() => search.answer()) as string;
    this.return();
    return { kind: "finish", answer };
  }
}

// The built-in iterators' prototype brings helpers such as `take`, where they exist.
Object.setPrototypeOf(StepIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
