// How long each beat lasts at the default speed, in milliseconds.

import type { Beat } from "../draw/types.js";
import type { Run } from "../engine/run.js";
import { type Grain, isLeap } from "../engine/types.js";
import { puzzleOf } from "../puzzles/index.js";

/** A run at its default grain lasts no longer than this. */
const LONGEST_RUN = 50_000;
/** Layers need no reading, so a great many of them get less. */
const LONGEST_LAYERED_RUN = 30_000;
const FINISH = 1800;
/** A jump or a teleport to a new cell. */
export const LEAP = 2000;
export const DISCOVERY = 620;

/** What a beat would take if there were no hurry. */
type Natural = { duration: number; isLeap: boolean };
/** The factors by which a run is hurried. */
type Haste = { routine: number; leaps: number };

const hasteByRun = new WeakMap<Run, Haste>();

/** The finest grain at which a run can be followed in under a minute. */
export function defaultGrain({ summary }: Run): Grain {
  if (summary.stepCount <= 220) return "move";
  return summary.reached <= 110 ? "cell" : "layer";
}

function naturalOf({ run, since, step, grain }: Beat): Natural {
  const hops = run.hops(since, step);
  const discoveries = hops.filter((hop) => hop.fresh);
  const routine = (duration: number): Natural => ({ duration, isLeap: false });
  if (discoveries.some(isLeap)) return { duration: LEAP, isLeap: true };
  if (grain === "cell") return routine(discoveries.length > 0 ? 900 : 400);
  if (hops.length === 0) return routine(520);
  if (hops.some(isLeap)) return routine(900);
  return routine(discoveries.length > 0 ? DISCOVERY : 230);
}

/** Where the whole run would drag, the routine beats are hurried first. Leaps keep at least half its time. */
function hasteOf(run: Run, grain: Grain): Haste {
  const total = { routine: 0, leaps: 0 };
  for (let since = 0; since < run.summary.stepCount - 1; ) {
    const step = run.beat(since, grain, 1);
    const natural = naturalOf({ run, since, step, grain });
    total[natural.isLeap ? "leaps" : "routine"] += natural.duration;
    since = step;
  }
  const evenly = LONGEST_RUN / (total.routine + total.leaps);
  const leaps = Math.min(1, Math.max(evenly, LONGEST_RUN / 2 / total.leaps));
  return { leaps, routine: Math.min(1, (LONGEST_RUN - total.leaps * leaps) / total.routine) };
}

export function durationOf(beat: Beat): number {
  const { run, step, grain } = beat;
  if (step === run.summary.stepCount) return FINISH;
  if (grain === "layer") return Math.min(puzzleOf(run).layerDuration, LONGEST_LAYERED_RUN / (run.summary.depth + 1));
  const natural = naturalOf(beat);
  if (grain !== defaultGrain(run)) return natural.duration;
  const haste = hasteByRun.get(run) ?? hasteOf(run, grain);
  hasteByRun.set(run, haste);
  return natural.duration * (natural.isLeap ? haste.leaps : haste.routine);
}
