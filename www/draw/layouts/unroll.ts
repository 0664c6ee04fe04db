// How the board unrolls into the line. Its rows slide apart into a staircase, those that run backwards turn round,
// all drop into place, and a line too long to read is then magnified.

import type { Spot } from "../../engine/types.js";
import { ease, lerp, progress } from "../geometry.js";
import { MARGIN } from "../viewport.js";
import type { LayoutInput, Slot } from "./layout.js";

/** A cell on its way from `board` at time 0 to `line` at time 1. */
export function unrolled({ run, surface }: LayoutInput, spot: Spot, board: Slot, line: Slot, time: number): Slot {
  const { columns, last, source } = run.summary;
  const lowest = Math.min(source.cell, 1);
  const count = last.cell - lowest + 1;
  const side = Math.min(line.width, (surface.width - 2 * MARGIN) / count);
  const isMagnified = side < line.width;
  const stage = (start: number, end: number): number => ease(progress(time * (isMagnified ? 1.25 : 1), start, end));
  const slid = stage(0, 0.38);
  const turned = stage(0.34, 0.72);
  const dropped = stage(0.68, 1);
  const magnified = isMagnified ? stage(0.95, 1.25) : dropped;

  // In cells, from the middle of its row: on the board, and in number order. A start off the board has no row.
  const across = spot.cell > 0 ? spot.column - (columns - 1) / 2 : 0;
  const along = spot.cell > 0 ? ((spot.cell - 1) % columns) - (columns - 1) / 2 : 0;
  const angle = across === along ? 0 : Math.PI * turned;
  const middleOnLine = surface.width / 2 + (spot.cell - along - lowest - (count - 1) / 2) * side;
  const middle = lerp(board.x - across * board.width, middleOnLine, slid);
  const size = lerp(board.width, side, slid);
  return {
    x: lerp(middle + across * size * Math.cos(angle), line.x, magnified),
    y: lerp(board.y, line.y, dropped) + across * size * Math.sin(angle),
    width: lerp(size, line.width, magnified),
    height: lerp(size, line.height, magnified),
    presence: 1,
  };
}
