// Actions that edit the board, and undo and redo them. Each says in the caption what it did.

import { BoardError } from "../api/error.js";
import { type Edit, edited } from "../engine/edits.js";
import { type BoardHandle, unpack } from "../engine/wasm.js";
import { EDITING } from "../strings/editing.js";
import { explanationOf } from "../strings/errors.js";
import { sentences } from "../strings/phrase.js";
import { changeBoard, showBoard, versionOf } from "./board.js";
import { describeChange, describeEdit } from "./edit-captions.js";
import { redone, undone } from "./history.js";
import { notify } from "./reader.js";
import type { Loaded } from "./state.js";

/** Makes a change, or says why it is refused. */
function attempt(state: Loaded, change: () => Loaded): Loaded {
  try {
    return change();
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return notify(state, explanationOf(error), true);
  }
}

export function applyEdit(state: Loaded, edit: Edit): Loaded {
  return attempt(state, () => {
    const removed = edit.kind === "unlink" ? state.run.linkAt(edit.spot.cell) : undefined;
    const cause = edit.kind === "random" || edit.kind === "clear" ? edit.kind : "edit";
    const next = changeBoard(state, edited(state.run, edit), cause);
    const before = state.run.summary;
    return notify(next, sentences(describeEdit(edit, before, next.run, removed), describeChange(before, next.run)));
  });
}

/** Shows an earlier or later version of the board at the same step, and says what changed. */
export function restore(state: Loaded, board: BoardHandle, cause: "undo" | "redo", lineage = state.lineage): Loaded {
  const next = showBoard(state, board, lineage, cause);
  const before = state.run.summary;
  const isComparable = lineage === state.lineage && before.puzzle === next.run.summary.puzzle;
  const done = cause === "undo" ? EDITING.undone : EDITING.redone;
  return notify(next, sentences(done, isComparable && describeChange(before, next.run)));
}

function travel(state: Loaded, cause: "undo" | "redo", move: typeof undone): Loaded {
  const moved = state.history && move(state.history, versionOf(state));
  if (!moved) return state;
  const { version, history } = moved;
  return attempt(state, () => restore({ ...state, history }, unpack(version.board), cause, version.lineage));
}

export const undo = (state: Loaded): Loaded => travel(state, "undo", undone);
export const redo = (state: Loaded): Loaded => travel(state, "redo", redone);
