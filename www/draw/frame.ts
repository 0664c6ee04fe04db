// One frame: a pure function of board, step, phase, viewport and theme.

import { drawRaster, drawTiles } from "./cells.js";
import { drawText } from "./labels.js";
import { drawHighlight, drawPreview, drawSelection, drawTree } from "./marks.js";
import { Pen } from "./pen.js";
import { detailOf, pictureOf } from "./picture.js";
import type { Frame } from "./types.js";
import { extentOf, MARGIN } from "./viewport.js";

/** Draws on a clear canvas. The ground covers only the board, so a bare figure has no box around it. */
export function drawFrame(context: CanvasRenderingContext2D, frame: Frame): void {
  const { view, theme, art } = frame;
  const pen = new Pen(context, view, theme);
  const picture = pictureOf(frame);
  const detail = detailOf(view);
  context.setTransform(view.ratio, 0, 0, view.ratio, 0, 0);
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });

  drawGround(pen, frame);
  if (detail < 1) pen.faded(1 - detail ** 3, () => drawRaster(pen, picture));
  pen.faded(detail, () => drawTiles(pen, picture.tiles));
  const { current } = picture.moment;
  if (current && picture.hasCurrent) pen.ring(current, theme.text, Math.max(2.5, pen.unit * 0.065));
  if (frame.show.includes("tree")) drawTree(pen, picture);
  art.draw(pen, picture);
  frame.overlay?.draw(pen, picture);
  drawHighlight(pen, picture);
  drawPreview(pen, picture);
  drawSelection(pen, picture);
  // Last, so that nothing crosses it.
  drawText(pen, picture);
}

function drawGround({ context, theme }: Pen, { run, view }: Frame): void {
  const { rows, columns } = extentOf(run.summary);
  context.fillStyle = theme.background;
  context.fillRect(
    view.left - MARGIN,
    view.top - MARGIN,
    columns * view.size + 2 * MARGIN,
    rows * view.size + 2 * MARGIN,
  );
}
