// Undo and redo, as whole boards.

import { bytesOf, type PackedBoard } from "../engine/wasm.js";

const MAX_VERSIONS = 1000;
const MAX_BYTES = 32_000_000;

/** A board as it once was. See `State.lineage`. */
export type Version = { board: PackedBoard; lineage: number };

/** The last of each list is the nearest. */
export type History = { past: Version[]; future: Version[] };

export const EMPTY_HISTORY: History = { past: [], future: [] };

/** Keeps the version that is being replaced. The oldest go once there are too many, but never the last. */
export function record(history: History, replaced: Version): History {
  const past = [...history.past, replaced];
  let bytes = past.reduce((sum, { board }) => sum + bytesOf(board), 0);
  while (past.length > MAX_VERSIONS || (bytes > MAX_BYTES && past.length > 1)) {
    bytes -= bytesOf((past.shift() as Version).board);
  }
  return { past, future: [] };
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
