// How long each beat lasts at the default speed.

import type { Beat } from "../draw/frame.js";
import { type Grain, leaps, type Run } from "../engine/run.js";

/** A run at its default grain lasts no longer than this, in milliseconds. */
const LONGEST_RUN = 50_000;
const FINISH = 1800;
const LAYER = 1500;

/** The finest grain at which a run can be followed in under a minute. */
export function defaultGrain({ facts }: Run): Grain {
  return facts.stepCount <= 220 ? "move" : facts.reached <= 110 ? "cell" : "layer";
}

function naturalDuration({ run, since, step }: Beat, grain: Grain): number {
  if (grain === "layer") return LAYER;
  const hops = run.hops(since, step);
  const [leap, isFresh] = [hops.some(leaps), hops.some((hop) => hop.fresh)];
  if (grain === "cell") return leap ? 1900 : isFresh ? 900 : 400;
  if (hops.length === 0) return 520;
  return leap ? (isFresh ? 2200 : 900) : isFresh ? 620 : 230;
}

/** Gives each beat's duration, shortened evenly where the whole run would drag. */
export function paceOf(run: Run, grain: Grain): (beat: Beat) => number {
  let total = 0;
  if (grain === "layer") {
    total = LAYER * (run.facts.heatStops[4] + 1);
  } else if (grain === defaultGrain(run)) {
    for (let since = 0, step = 0; step < run.facts.stepCount - 1; since = step) {
      step = run.beat(since, grain, 1);
      total += naturalDuration({ run, since, step }, grain);
    }
  }
  const scale = Math.min(1, LONGEST_RUN / total);
  return (beat) => (beat.step === run.facts.stepCount ? FINISH : naturalDuration(beat, grain) * scale);
}
