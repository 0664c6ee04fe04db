// A board as a small picture.

import type { Theme } from "../../draw/theme.js";
import { paintOn } from "../../element/view.js";
import type { Run } from "../../engine/run.js";
import { INITIAL_STATE, type Loaded } from "../../state/state.js";

/** The board is laid out at this size and then shrunk, so that its lines stay in proportion. */
const LAID_OUT = 240;

/** Paints a square picture, `pixels` a side. A heat map is shown finished, and any other search at its start. */
export function paintThumbnail(canvas: HTMLCanvasElement, run: Run, theme: Theme, pixels: number): void {
  const { outcome, stepCount } = run.summary;
  const state: Loaded = {
    ...INITIAL_STATE,
    run,
    step: outcome.kind === "measured" ? stepCount : 0,
    settings: { ...INITIAL_STATE.settings, show: [] },
    surface: { width: LAID_OUT, height: LAID_OUT, ratio: pixels / LAID_OUT, textScale: 2 },
  };
  paintOn(canvas, state, theme);
}
