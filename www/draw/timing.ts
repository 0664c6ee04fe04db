// When each thing happens within a beat. The board and the queue panel both go by this, so they keep time.

import type { Run } from "../engine/run.js";
import { type Grain, type Hop, isLeap, type Moment } from "../engine/types.js";
import { lerp, progress } from "./geometry.js";

/** The steps after `since` and up to `step`, which are shown together as one move, cell or layer. */
export type Beat = { run: Run; since: number; step: number; grain: Grain };

/** A move with the phases at which it sets off and arrives. */
export type Flight = Hop & { departs: number; arrives: number };

/** A beat, part of the way through its animation. */
export type Motion = Beat & {
  /** From 0 to 1. */
  phase: number;
  flights: Flight[];
  /** The search at `since` and at `step`. */
  before: Moment;
  moment: Moment;
};

/** The phase by which every move has arrived. */
const ALL_ARRIVED = 0.86;
/** Among several moves, the share of the beat that one is under way. */
const WALK_TIME = 0.38;
const LEAP_TIME = 0.62;
/** The phases between which an expanded layer cools. Until then it stays lit. */
export const COOLING = [0.68, 1] as const;

/** Moves arrive in the order in which they join the queue. */
function flightsOf(hops: Hop[]): Flight[] {
  let earliest = WALK_TIME;
  return hops.map((hop, n) => {
    if (hops.length === 1) return { ...hop, departs: 0, arrives: isLeap(hop) ? ALL_ARRIVED : 0.72 };
    if (isLeap(hop)) earliest = LEAP_TIME;
    const arrives = lerp(earliest, ALL_ARRIVED, n / (hops.length - 1));
    return { ...hop, departs: arrives - (isLeap(hop) ? LEAP_TIME : WALK_TIME), arrives };
  });
}

export function motionOf(beat: Beat, phase: number, hops: Hop[]): Motion {
  const moment = beat.run.moment(beat.step);
  const before = phase < 1 && beat.since < beat.step ? beat.run.moment(beat.since) : moment;
  return { ...beat, phase, flights: flightsOf(hops), before, moment };
}

/** How far a move has come, from 0 to 1. */
export const travelled = ({ departs, arrives }: Flight, phase: number): number => progress(phase, departs, arrives);

/** The part of the whole queue that is waiting, as the board shows it now. */
export function shownQueue({ before, moment, flights, phase, grain }: Motion): { head: number; tail: number } {
  const underWay = flights.filter((flight) => flight.fresh && phase < flight.arrives).length;
  const left = grain === "layer" ? progress(phase, ...COOLING) : 1;
  return {
    head: Math.round(lerp(before.head, moment.head, left)),
    tail: Math.max(before.tail, moment.tail - underWay),
  };
}

/** The queue's deep tone is for this distance, and its pale tone for the next. */
export function frontDistance({ distance, head, layerEnd }: Moment, grain: Grain): number {
  return grain === "layer" && head === layerEnd ? distance + 1 : distance;
}
