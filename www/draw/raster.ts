// The board as one image, for cells too small to draw one by one.

import { readImage } from "../engine/cells.js";
import type { Run } from "../engine/run.js";
import type { Area, Flood } from "../engine/types.js";
import { layerColours, scaleFor } from "./layer-colours.js";
import type { Pen } from "./pen.js";
import { mixed, packed, type Theme } from "./theme.js";
import type { Viewport } from "./viewport.js";

/** In a deeper search, neighbouring layers share a colour. */
const MAX_COLOURS = 2048;
/** Past this many portals, their dots shrink to a pixel. */
const MANY_DOTS = 5000;

/** An image has to pass through a canvas to be stretched. */
let scratch: OffscreenCanvas | undefined;
/** The last table of colours, which play asks for again on every frame. */
let lastTable: { key: string; colours: Uint32Array } | undefined;

/** A frontier too thin for an outline needs a deeper colour to stand out. */
export const distantFrontier = (theme: Theme): string => mixed(theme.frontier, theme.snake, 0.35);

function colourTable(run: Run, view: Viewport, theme: Theme, stride: number): Uint32Array {
  const scale = scaleFor(run.colourStops, view.size);
  const length = Math.floor(run.summary.depth / stride) + 1;
  const key = JSON.stringify([theme, scale, stride, length]);
  if (lastTable?.key !== key) {
    const colourOf = layerColours(theme, scale);
    lastTable = { key, colours: Uint32Array.from({ length }, (_, n) => packed(colourOf(n * stride))) };
  }
  return lastTable.colours;
}

/** Stretches an image of an area's cells over them. */
export function drawImage({ context }: Pen, view: Viewport, area: Area, image: ImageData): void {
  if (scratch?.width !== image.width || scratch.height !== image.height) {
    scratch = new OffscreenCanvas(image.width, image.height);
  }
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const extent = (cells: number): number => Math.max(1, Math.round(cells * view.size * view.ratio)) / view.ratio;
  const left = view.left + area.column * view.size;
  const top = view.top + area.row * view.size;
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, left, top, extent(area.columns), extent(area.rows));
}

export function drawRaster(pen: Pen, run: Run, step: number, view: Viewport, area: Area): void {
  const { theme } = pen;
  const { rows, columns, depth, stepCount, linkCount } = run.summary;
  const stride = Math.ceil((depth + 1) / MAX_COLOURS);
  const flood: Flood = {
    step,
    unseen: packed(theme.unseen),
    wall: packed(theme.wall),
    frontier: step < stepCount ? packed(distantFrontier(theme)) : undefined,
    layers: colourTable(run, view, theme, stride),
    stride,
    dot: packed(mixed(theme.portal, theme.unseen, 0.45)),
    dotSide: linkCount > MANY_DOTS ? 1 : Math.ceil(Math.min(1.5 * view.ratio, 2 / view.size)),
  };
  const edge = new Path2D();
  edge.rect(view.left - 0.5, view.top - 0.5, columns * view.size + 1, rows * view.size + 1);
  pen.stroke(edge, theme.line, 1);
  drawImage(pen, view, area, readImage(run, flood, area));
}
