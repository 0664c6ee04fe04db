// How long each beat lasts at the default speed.

import type { Beat } from "../draw/frame.js";
import { type Grain, leaps, type Run } from "../engine/run.js";

/** A run at its default grain lasts no longer than this, in milliseconds. */
const LONGEST_RUN = 50_000;
const FINISH = 1800;
/** Dozens of jumps may fly in one layer of a snakes board. */
const LAYER = { snakes: 2400, maze: 1300 };
/** A jump or a teleport to a new cell. */
const LEAP = 2000;

/** The finest grain at which a run can be followed in under a minute. */
export function defaultGrain({ facts }: Run): Grain {
  return facts.stepCount <= 220 ? "move" : facts.reached <= 110 ? "cell" : "layer";
}

function naturalDuration({ run, since, step }: Beat, grain: Grain): number {
  if (grain === "layer") return LAYER[run.facts.puzzle];
  const hops = run.hops(since, step);
  const [leap, isFresh] = [hops.some(leaps), hops.some((hop) => hop.fresh)];
  if (grain === "cell") return leap ? LEAP : isFresh ? 900 : 400;
  if (hops.length === 0) return 520;
  return leap ? (isFresh ? LEAP : 900) : isFresh ? 620 : 230;
}

/** Gives each beat's duration. Where the whole run would drag, the routine beats are hurried first. */
export function paceOf(run: Run, grain: Grain): (beat: Beat) => number {
  const natural: number[] = [];
  if (grain === "layer") {
    // Layers need no reading, so a great many of them get only 30 seconds.
    natural.push((LAYER[run.facts.puzzle] * (run.facts.heatStops[4] + 1) * LONGEST_RUN) / 30_000);
  } else if (grain === defaultGrain(run)) {
    for (let since = 0, step = 0; step < run.facts.stepCount - 1; since = step) {
      step = run.beat(since, grain, 1);
      natural.push(naturalDuration({ run, since, step }, grain));
    }
  }
  const total = natural.reduce((sum, duration) => sum + duration, 0);
  const leaping = natural.filter((duration) => duration === LEAP).length * LEAP;
  const leapScale = Math.min(1, Math.max(LONGEST_RUN / total, LONGEST_RUN / 2 / leaping));
  const scale = Math.min(1, (LONGEST_RUN - leaping * leapScale) / (total - leaping));
  return (beat) => {
    if (beat.step === run.facts.stepCount) return FINISH;
    const duration = naturalDuration(beat, grain);
    return duration * (duration === LEAP ? leapScale : scale);
  };
}
