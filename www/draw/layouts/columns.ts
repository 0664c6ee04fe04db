// The geometry of the layers: one column for each distance, with its cells in queue order.

import { clamp } from "../geometry.js";
import { type Box, DIGIT_WIDTH } from "../pen.js";
import { MARGIN } from "../viewport.js";
import type { LayoutInput } from "./layout.js";

/** With more cells than this, or less room for each, the columns are drawn as bars. */
const MAX_TILES = 1600;
const THINNEST_ROW = 5;
const THINNEST_COLUMN = 9;

export type Columns = {
  /** Whether they stand on a line, as a histogram. Otherwise they hang about the middle, as a tree. */
  isHistogram: boolean;
  areBars: boolean;
  /** The distances between columns and between rows. */
  across: number;
  pitch: number;
  /** The y of the line that they stand on. */
  base: number;
  /** The x of a distance, which may have a fraction. */
  xOf(distance: number): number;
  startOf(distance: number): number;
  sizeOf(distance: number): number;
  /** The box of the cell that is `rank` places into its layer. */
  boxOf(distance: number, rank: number): Box;
};

/** `height` is the part of the surface that they may use, from its top. */
export function columnsOf({ run, surface, naming }: LayoutInput, height: number): Columns {
  const { depth, reached, outcome, last } = run.summary;
  const { starts, largest } = run.layers;
  const { textScale } = surface;
  const isMean = outcome.kind === "measured";
  const top = MARGIN + (isMean ? 16 * textScale : 0);
  const base = height - (isMean ? 56 : 40) * textScale;
  const across = Math.min((surface.width - 2 * MARGIN) / (depth + 1), 170 * textScale);
  const room = Math.max(1, base - top) / largest;
  const areBars = reached > MAX_TILES || room < THINNEST_ROW || across < THINNEST_COLUMN;
  const pitch = areBars ? room : Math.min(room, 44 * textScale);
  const isHistogram = isMean || areBars;

  const labelWidth = (naming.label(last).length * DIGIT_WIDTH + 0.9) * clamp(pitch * 0.5, 9, 15 * textScale);
  const wanted = Math.max(labelWidth, isHistogram ? across * 0.62 : pitch);
  const width = areBars ? across : Math.min(wanted, across * 0.7);
  const left = (surface.width - across * depth) / 2;
  const startOf = (distance: number): number => starts[distance] ?? reached;
  const sizeOf = (distance: number): number => startOf(distance + 1) - startOf(distance);
  const xOf = (distance: number): number => left + distance * across;
  return {
    isHistogram,
    areBars,
    across,
    pitch,
    base,
    xOf,
    startOf,
    sizeOf,
    boxOf(distance, rank) {
      const hanging = (top + base) / 2 + (rank + 0.5 - sizeOf(distance) / 2) * pitch;
      const y = isHistogram ? base - 1 - (rank + 0.5) * pitch : hanging;
      return { x: xOf(distance), y, width, height: pitch };
    },
  };
}
