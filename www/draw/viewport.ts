// Where the board lies on the canvas.

import type { Place } from "../engine/run.js";
import { clamp, type Point } from "./geometry.js";

export type Size = { rows: number; columns: number };

/** A canvas in CSS pixels, with `ratio` device pixels to each. */
export type Surface = { width: number; height: number; ratio: number };

/** `size` is a cell's side, and `left` and `top` the board's corner. */
export type Viewport = Surface & { size: number; left: number; top: number };

/** `zoom` is 1 for the whole board. `x` and `y` are the middle of the view, as shares of the board. */
export type Camera = { zoom: number; x: number; y: number };

export const WHOLE_BOARD: Camera = { zoom: 1, x: 0.5, y: 0.5 };
export const LARGEST_CELL = 112;
const MARGIN = 6;

/** The cell size at which the whole board shows. */
export function fittedSize({ rows, columns }: Size, { width, height, ratio }: Surface): number {
  const size = clamp(Math.min((width - 2 * MARGIN) / columns, (height - 2 * MARGIN) / rows), 1e-5, LARGEST_CELL);
  // Whole device pixels keep tiles even and their edges sharp.
  return size < 10 ? size : Math.floor(size * ratio) / ratio;
}

export function viewportOf(board: Size, surface: Surface, camera: Camera): Viewport {
  const size = fittedSize(board, surface) * camera.zoom;
  const corner = (room: number, extent: number, middle: number): number => {
    const slack = room - extent;
    const at = slack >= 2 * MARGIN ? slack / 2 : clamp(room / 2 - extent * middle, slack - MARGIN, MARGIN);
    return Math.round(at * surface.ratio) / surface.ratio;
  };
  const left = corner(surface.width, board.columns * size, camera.x);
  return { ...surface, size, left, top: corner(surface.height, board.rows * size, camera.y) };
}

export const centreOf = ({ left, top, size }: Viewport, { row, column }: Place): Point => ({
  x: left + (column + 0.5) * size,
  y: top + (row + 0.5) * size,
});

/** The row and column under a point, which may be off the board. */
export const placeAt = ({ left, top, size }: Viewport, { x, y }: Point): Place => ({
  row: Math.floor((y - top) / size),
  column: Math.floor((x - left) / size),
});

/** The cells on screen. */
export function windowOf({ rows, columns }: Size, view: Viewport): Place & Size {
  const [first, last] = [placeAt(view, { x: 0, y: 0 }), placeAt(view, { x: view.width, y: view.height })];
  const [row, column] = [clamp(first.row, 0, rows - 1), clamp(first.column, 0, columns - 1)];
  return {
    row,
    column,
    rows: clamp(last.row + 1, row + 1, rows) - row,
    columns: clamp(last.column + 1, column + 1, columns) - column,
  };
}
