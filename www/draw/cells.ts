// The cells: an image where they are small, and tiles as they grow.

import { readImage } from "../engine/cells.js";
import type { Area } from "../engine/types.js";
import { clamp } from "./geometry.js";
import { polyline } from "./paths.js";
import type { Pen } from "./pen.js";
import { DIMMED, lookOf } from "./picture.js";
import type { Picture, ShownTile } from "./types.js";

/** An image has to pass through a canvas to be stretched. */
let scratch: OffscreenCanvas | undefined;

/** Stretches an image of an area's cells over them. */
export function drawImage({ context, view, size }: Pen, area: Area, image: ImageData): void {
  if (scratch?.width !== image.width || scratch.height !== image.height) {
    scratch = new OffscreenCanvas(image.width, image.height);
  }
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const extent = (cells: number): number => Math.max(1, Math.round(cells * size * view.ratio)) / view.ratio;
  const left = view.left + area.column * size;
  const top = view.top + area.row * size;
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, left, top, extent(area.columns), extent(area.rows));
}

export function drawRaster(pen: Pen, picture: Picture): void {
  const { run, view, area, isQuiet } = picture;
  const edge = new Path2D();
  edge.rect(view.left - 0.5, view.top - 0.5, run.summary.columns * view.size + 1, run.summary.rows * view.size + 1);
  pen.stroke(edge, pen.theme.line, 1);
  pen.faded(isQuiet ? DIMMED : 1, () => drawImage(pen, area, readImage(run, lookOf(picture), area)));
}

export function drawTiles(pen: Pen, tiles: ShownTile[]): void {
  for (const tile of tiles) pen.faded(tile.strength, () => drawTile(pen, tile));
}

function drawTile(pen: Pen, tile: ShownTile): void {
  const { theme, size } = pen;
  const isBlank = tile.state === "unseen" || tile.state === "landed";
  if (isBlank || tile.bloom < 1) {
    const path = pen.tile(tile, 0.5);
    pen.fill(path, theme.unseen);
    pen.stroke(path, theme.line, 1);
  }
  if (tile.state === "landed") hatch(pen, tile);
  if (isBlank || tile.bloom === 0) return;

  const inset = (1 - tile.bloom) * size * 0.45;
  const outline = clamp(size * 0.035, 1, 2);
  pen.fill(pen.tile(tile, inset), tile.fill);
  if (tile.state === "frontier") pen.stroke(pen.tile(tile, inset + outline / 2), theme.outline, outline);
}

function hatch(pen: Pen, tile: ShownTile): void {
  const lines = new Path2D();
  const spacing = Math.max(5 / pen.size, 1 / 7);
  for (let shift = -1; shift < 1; shift += spacing) {
    polyline([pen.at(tile, shift - 0.5, 0.5), pen.at(tile, shift + 0.5, -0.5)], lines);
  }
  pen.context.save();
  pen.context.clip(pen.tile(tile));
  pen.faded(0.35, () => pen.stroke(lines, pen.theme.muted, 1));
  pen.context.restore();
}
