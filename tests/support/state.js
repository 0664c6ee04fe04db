import { open } from "../../www/engine/wasm.ts";
import { setBoard } from "../../www/state/board.ts";
import { shownCaption } from "../../www/state/frame.ts";
import { readSettings } from "../../www/state/settings.ts";
import { INITIAL_STATE } from "../../www/state/state.ts";

/** A widget's state with a board and some attributes, and no browser. */
export function stateWith(board, attributes = {}) {
  const settings = readSettings((name) => attributes[name] ?? null);
  const surface = { width: 500, height: 500, ratio: 1, textScale: 1 };
  return setBoard({ ...INITIAL_STATE, settings, surface, grain: settings.grain }, open(board), settings.defaultStep);
}

export const captionIn = (state) => shownCaption(state)[0];
