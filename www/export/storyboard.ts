// The frames of a GIF: what a viewer of the widget would see, with still stretches merged into one.

import type { Surface } from "../draw/viewport.js";
import { grainOf, isMoving, phaseOf, play, tick } from "../state/playback.js";
import { INITIAL_STATE, type Loaded } from "../state/state.js";

// Milliseconds: on the first frame, for each that follows, and on the answer.
const FIRST_REST = 1200;
const INTERVAL = 60;
const LAST_REST = 4000;
/** A grain that would take more beats than this gives way to the board's default grain. */
const MAX_BEATS = 250;

export type Shot = { state: Loaded; delay: number };

export function storyboard(shown: Loaded, surface: Surface): Shot[] {
  const { run, language, speed } = shown;
  const grain = grainOf(shown);
  const beats = { move: run.summary.stepCount, cell: run.summary.reached, layer: 0 }[grain];
  const first: Loaded = {
    ...INITIAL_STATE,
    run,
    language,
    surface,
    grain: beats > MAX_BEATS ? undefined : grain,
    speed: Math.max(1, speed),
  };
  const shots = [{ state: first, delay: FIRST_REST }];
  for (let state = play(first); isMoving(state); ) {
    state = tick(state, INTERVAL);
    const last = shots.at(-1);
    const delay = isMoving(state) ? INTERVAL : LAST_REST;
    if (last?.state.step === state.step && phaseOf(last.state) === phaseOf(state)) last.delay += delay;
    else shots.push({ state, delay });
  }
  return shots;
}
