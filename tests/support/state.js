import { open } from "../../www/engine/wasm.ts";
import { setBoard } from "../../www/state/board.ts";
import { configure } from "../../www/state/configure.ts";
import { shownCaption } from "../../www/state/frame.ts";
import { INITIAL_STATE } from "../../www/state/state.ts";

/** A widget's state with a board and some attributes, and no browser. */
export function stateWith(board, attributes = {}) {
  let state = { ...INITIAL_STATE, surface: { width: 500, height: 500, ratio: 1, textScale: 1 } };
  for (const [name, value] of Object.entries(attributes)) {
    state = configure(state, name === "step" ? "defaultStep" : name, value);
  }
  return setBoard(state, open(board));
}

/** In English, with plain spaces. */
export const captionIn = (state) => shownCaption(state)[0].replaceAll("\u00a0", " ");
