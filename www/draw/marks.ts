// Marks that look the same on every puzzle.

import type { Place } from "../engine/types.js";
import { type Curve, type Point, part, span } from "./geometry.js";
import { polyline } from "./paths.js";
import { type Pen, SMALLEST_TILE } from "./pen.js";
import type { Picture } from "./types.js";

/** Below this cell size, the arrows of the tree would be a blur. */
const SMALLEST_TREE = 16;

/** A curve that leaves `margin` cells clear at each end, for the numbers written there. */
export function trimmed(pen: Pen, curve: Curve, margin: number): Curve {
  const share = Math.min(0.36, (pen.size * margin) / span(curve));
  return part(curve, share, 1 - share);
}

/** The width of a move's arrow. */
export const arrowWidth = (pen: Pen): number => Math.max(1.5, pen.unit * 0.04);

/** Draws a small sign in a cell's bottom left corner. Its points are rightwards and upwards, in units. */
export function drawSign(pen: Pen, place: Place, points: [right: number, up: number][]): void {
  const isTiny = pen.size < SMALLEST_TILE;
  const unit = isTiny ? 36 : pen.unit;
  const foot = isTiny ? pen.at(place) : pen.at(place, -0.37, 0.39);
  const sign = polyline(points.map(([right, up]): Point => ({ x: foot.x + right * unit, y: foot.y - up * unit })));
  pen.cased(sign, pen.theme.route, unit * 0.03);
  pen.fill(sign, pen.theme.route);
}

/** The flag on the cell to reach. */
export function drawFlag(pen: Pen, place: Place): void {
  drawSign(pen, place, [
    [0, 0],
    [0, 0.27],
    [0.16, 0.2],
    [0, 0.13],
  ]);
}

export function drawTree(pen: Pen, { run, step, area, art }: Picture): void {
  if (pen.size < SMALLEST_TREE) return;
  for (const hop of run.tree(step, area)) pen.arrow(art.arrow(pen, hop), pen.theme.muted, arrowWidth(pen) * 0.75);
}

export function drawHighlight(pen: Pen, { run, highlight, tiles, step }: Picture): void {
  const places: Place[] = highlight.cells.filter((cell) => run.hasCell(cell)).map((cell) => run.spot(cell));
  if (highlight.frontier && tiles.length > 0) places.push(...tiles.filter((tile) => tile.state === "frontier"));
  // From afar, a short queue can still be ringed. A long one is a line of its own colour.
  else if (highlight.frontier) places.push(...shortQueue(run, step));
  for (const place of places) outline(pen, place, pen.theme.highlight);
}

function shortQueue(run: Picture["run"], step: number): Place[] {
  const { head, tail, front, back } = run.moment(step);
  return front.length + back.length === tail - head ? [...front, ...back] : [];
}

export function drawPreview(pen: Pen, { preview, theme, art }: Picture): void {
  if (!preview) return;
  if (preview.kind === "link") pen.faded(0.8, () => art.drawLink(pen, preview.link));
  if ("target" in preview) {
    pen.ring(preview.target, theme.route, 3, 4);
    return;
  }
  const cells = new Path2D();
  const side = Math.max(pen.size, 2);
  for (const place of preview.stroke) {
    const { x, y } = pen.at(place);
    cells.rect(x - side / 2, y - side / 2, side, side);
  }
  pen.faded(0.8, () => pen.fill(cells, preview.kind === "build" ? theme.wall : theme.unseen));
}

export function drawSelection(pen: Pen, { selected, theme }: Picture): void {
  if (selected) outline(pen, selected, theme.route);
}

/** A heavy line around a cell, outside its tile. */
function outline(pen: Pen, place: Place, colour: string): void {
  if (pen.size < SMALLEST_TILE) {
    pen.ring(place, colour, 3);
    return;
  }
  const edge = pen.tile(place, -1);
  const width = Math.max(2.5, pen.unit * 0.06);
  // The halo parts it from a heat map's colour, which may be near its own.
  pen.stroke(edge, pen.theme.background, width * 2.4);
  pen.stroke(edge, colour, width);
}
