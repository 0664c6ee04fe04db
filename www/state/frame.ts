// What a state looks like: its frame and its caption.

import type { Theme } from "../draw/theme.js";
import type { Beat, Frame } from "../draw/types.js";
import type { Hop } from "../engine/types.js";
import { puzzleOf } from "../puzzles/index.js";
import type { Phrase } from "../strings/phrase.js";
import { viewOf } from "./camera.js";
import { captionOf } from "./captions.js";
import { previewOf } from "./gestures.js";
import { beatAt, beatOf, grainOf, phaseOf } from "./playback.js";
import { practiceCaption } from "./practice.js";
import type { Loaded } from "./state.js";

/** The most steps whose moves are animated one by one. */
const MAX_ANIMATED_STEPS = 900;

/** The moves to animate: the one move of a single step, or else a beat's discoveries. */
export function hopsOf({ settings, practice, step: shownStep }: Loaded, { run, since, step, grain }: Beat): Hop[] {
  if (settings.practice) return practice.played && shownStep < run.summary.stepCount ? [practice.played] : [];
  if (step - since > MAX_ANIMATED_STEPS) return [];
  return run.hops(since, step).filter((hop) => hop.fresh || grain === "move");
}

export function frameOf(state: Loaded, theme: Theme): Frame {
  const { run, clock, settings, practice, selected, overlay } = state;
  const phase = phaseOf(state);
  const rewinding = phase < 1 ? clock.rewinding : undefined;
  const beat = beatAt(run, rewinding ?? state.step, grainOf(state));
  const { highlight } = settings;
  return {
    ...beat,
    phase: rewinding === undefined ? phase : 1 - phase,
    view: viewOf(state),
    theme,
    art: puzzleOf(run).art,
    hops: hopsOf(state, beat),
    found: practice.found,
    show: settings.show ?? ["labels", "distances"],
    highlight: practice.hinted === undefined ? highlight : { ...highlight, cells: [practice.hinted] },
    selected,
    preview: previewOf(state),
    overlay,
  };
}

/** The words for the frame itself, whatever the reader is in the middle of. */
export function frameCaption(state: Loaded): Phrase {
  return state.overlay?.step === state.step ? state.overlay.caption : captionOf(beatOf(state));
}

/** The words under the board. */
export function shownCaption(state: Loaded): Phrase {
  return state.settings.practice ? practiceCaption(state) : (state.notice?.words ?? frameCaption(state));
}
