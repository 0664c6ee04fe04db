// The cells on screen, in bulk.

import { TileField } from "#wasm/bindings.js";
import type { Run } from "./run.js";
import type { Area, CellState, Look, Place, Spot, Via } from "./types.js";

/** See `view::Tile`. */
export type Tile = Spot & {
  state: CellState;
  distance: number;
  colour: number;
  /** Where its jump ends, or the number of its first portal. */
  link: number;
  linkCount: number;
  via: Via;
};

// In the order of the crate's variants.
const STATES: CellState[] = ["unseen", "frontier", "expanded", "wall", "landed"];
const VIAS: Via[] = ["roll", "ladder", "snake", "walk", "portal"];

export function readTiles(run: Run, look: Look, area: Area): Tile[] {
  const numbers = run.scene.tiles(look, area);
  return Array.from({ length: area.rows * area.columns }, (_, n) => {
    const field = (offset: TileField): number => numbers[n * TileField.Length + offset] ?? 0;
    return {
      row: area.row + Math.floor(n / area.columns),
      column: area.column + (n % area.columns),
      cell: field(TileField.Cell),
      state: STATES[field(TileField.State)] as CellState,
      distance: field(TileField.Distance),
      colour: field(TileField.Colour),
      link: field(TileField.Link),
      linkCount: field(TileField.LinkCount),
      via: VIAS[field(TileField.Via)] as Via,
    };
  });
}

/** It views wasm memory, so it must be drawn before the next call into the engine. */
export const readImage = (run: Run, look: Look, area: Area): ImageData => run.scene.image(look, area);

/** The cells that a portal has brought into the newest layer, or none if there are more than `limit`. */
export function readArrivals(run: Run, step: number, area: Area, limit: number): Place[] {
  const numbers = run.scene.arrivals(step, area, limit);
  return Array.from({ length: numbers.length / 2 }, (_, n) => ({
    row: numbers[n * 2] ?? 0,
    column: numbers[n * 2 + 1] ?? 0,
  }));
}
