// What the engine hands out. All but the last few types are generated from the crate.

import type { Hop } from "#wasm/bindings.js";

export type {
  Area,
  Flood,
  Hop,
  Inspection,
  Moment,
  Outcome,
  PlacedLink,
  PuzzleName,
  Spot,
  State as CellState,
  Summary,
  Via,
} from "#wasm/bindings.js";

/** A 0-based row, from the top, and column. */
export type Place = { row: number; column: number };

export const GRAINS = ["move", "cell", "layer"] as const;
export type Grain = (typeof GRAINS)[number];

/** Whether a move takes a jump or a portal. */
export const isLeap = (hop: Hop): boolean => hop.via !== "roll" && hop.via !== "walk";
