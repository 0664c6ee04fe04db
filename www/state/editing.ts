// Actions that edit the board, and undo and redo them. Each says in the caption what it did.

import { BoardError } from "../api/error.js";
import { type Edit, edited } from "../engine/edits.js";
import { openJson } from "../engine/wasm.js";
import { EDITING } from "../strings/editing.js";
import { explain } from "../strings/errors.js";
import { type Phrase, sentences } from "../strings/phrase.js";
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
    return notify(state, [explain(error, "en"), explain(error, "zh")], true);
  }
}

export function applyEdit(state: Loaded, edit: Edit): Loaded {
  return attempt(state, () => {
    const removed = edit.kind === "unlink" ? state.run.linkAt(edit.spot.cell) : undefined;
    const next = changeBoard(state, edited(state.run, edit), edit.kind === "random" ? "random" : "edit");
    const before = state.run.summary;
    return notify(next, sentences(describeEdit(edit, before, next.run, removed), describeChange(before, next.run)));
  });
}

function restore(state: Loaded, cause: "undo" | "redo", move: typeof undone, words: Phrase): Loaded {
  const moved = move(state.history, versionOf(state));
  if (!moved) return state;
  return attempt(state, () => {
    const next = showBoard(state, openJson(moved.version.json), moved.version.lineage, cause);
    const change = next.lineage === state.lineage && describeChange(state.run.summary, next.run);
    return notify({ ...next, history: moved.history }, sentences(words, change));
  });
}

export const undo = (state: Loaded): Loaded => restore(state, "undo", undone, EDITING.undone);
export const redo = (state: Loaded): Loaded => restore(state, "redo", redone, EDITING.redone);
