// Undo and redo, as whole boards.

import { withinUndoLimits } from "../engine/undo-limits.js";
import { bytesOf, type PackedBoard } from "../engine/wasm.js";

/** A board as it once was. See `State.lineage`. */
export type Version = { board: PackedBoard; lineage: number };

/** The last of each list is the nearest. */
export type History = { past: Version[]; future: Version[] };

export const EMPTY_HISTORY: History = { past: [], future: [] };

/** Keeps the version that is being replaced. */
export function record(history: History, replaced: Version): History {
  return { past: withinUndoLimits([...history.past, replaced], ({ board }) => bytesOf(board)), future: [] };
}

/** The version before the current one, and the history once that is on show. */
export function undone(
  { past, future }: History,
  current: Version,
): { version: Version; history: History } | undefined {
  const version = past.at(-1);
  return version && { version, history: { past: past.slice(0, -1), future: [...future, current] } };
}

/** The version after the current one, and the history once that is on show. */
export function redone(
  { past, future }: History,
  current: Version,
): { version: Version; history: History } | undefined {
  const version = future.at(-1);
  return version && { version, history: { past: [...past, current], future: future.slice(0, -1) } };
}
