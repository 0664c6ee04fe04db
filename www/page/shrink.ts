import { mistakenAnswer, ShrinkerHandle } from "#wasm/bindings.js";
import type { MistakeId } from "../api/debug.js";
import type { Board } from "../api/types.js";
import { intoBoard, withBoard } from "../engine/wasm.js";

/** Milliseconds of work between chances for the page to respond. */
const SLICE = 25;

export const mistakenAnswerOf = (board: Board, id: MistakeId): string =>
  withBoard(board, (handle) => mistakenAnswer(handle, id)) ?? "";

/** The board with as few links as still expose a mistake, or nothing if cancelled. */
export async function shrink(
  board: Board,
  id: MistakeId,
  signal: AbortSignal,
  report: (linksLeft: number) => void,
): Promise<Board | undefined> {
  const shrinker = withBoard(board, (handle) => ShrinkerHandle.of(handle, id) as ShrinkerHandle);
  try {
    let due = performance.now() + SLICE;
    for (let left = shrinker.trial(); left !== undefined; left = shrinker.trial()) {
      if (performance.now() < due) continue;
      report(left);
      await new Promise((resolve) => setTimeout(resolve, 16));
      if (signal.aborted) return undefined;
      due = performance.now() + SLICE;
    }
    return intoBoard(shrinker.board());
  } finally {
    shrinker.free();
  }
}
