// A wrong table, drawn over the right search: every differing cell, and the first of them at the step that matters.

import { differs, type FirstDifference, givenAt, type Marks } from "../engine/evidence.js";
import type { Run } from "../engine/run.js";
import type { Area, Hop } from "../engine/types.js";
import { MARKS } from "../strings/evidence.js";
import type { Phrase } from "../strings/phrase.js";
import { arrowWidth, cleared, drawTaken } from "./moves.js";
import type { Pen } from "./pen.js";
import { drawImage } from "./raster.js";
import { ARROW, SQUARE } from "./swatches.js";
import { mixed, packed } from "./theme.js";
import type { LegendEntry, Overlay, Picture } from "./types.js";
import { areaOf } from "./viewport.js";

/** The step that discovers a missed cell. For any other, the end of the layer that does not discover it. */
function stepThatMatters(run: Run, { spot, given, right }: FirstDifference): number {
  const level = Math.min(given ?? Infinity, right ?? Infinity);
  let low = 0;
  let high = level === 0 ? 0 : run.beat(0, "layer", level);
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (run.inspect(spot.cell, middle).distance === undefined) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** An image of an area, with `colour` where cells differ. */
function imageOf(marks: Marks, { row, column, rows, columns, width, height }: Area, colour: string): ImageData {
  const image = new ImageData(Math.min(width, columns), Math.min(height, rows));
  const pixels = new Uint32Array(image.data.buffer);
  const ink = packed(colour);
  const place = { row, column };
  for (let y = 0; y < image.height; y++) {
    place.row = row + Math.floor(((y + 0.5) * rows) / image.height);
    for (let x = 0; x < image.width; x++) {
      place.column = column + Math.floor(((x + 0.5) * columns) / image.width);
      if (differs(marks, place)) pixels[y * image.width + x] = ink;
    }
  }
  return image;
}

function drawMove(pen: Pen, picture: Picture, hop: Hop): void {
  const [leg] = picture.layout.legs(hop);
  drawTaken(pen, picture, hop);
  if (leg) pen.arrow(cleared(pen, picture, leg), pen.theme.route, arrowWidth(pen) * 1.3);
}

export function tableOverlay(run: Run, marks: Marks, first: FirstDifference, caption: Phrase): Overlay {
  const { spot, cause, sources } = first;
  const move = "by" in cause ? cause.by : undefined;
  const linked = cause.kind === "linked" ? cause.from : undefined;
  const named = [spot, linked, ...(move ? [move.from, move.landed, move.to] : sources)].map((place) => place?.cell);
  const legend: LegendEntry[] = [
    { swatches: [{ path: SQUARE, stroke: "snake", width: 3 }], words: MARKS.first },
    { swatches: [{ text: "≠", fill: "snake" }], words: MARKS.differs },
  ];
  if (move) legend.push({ swatches: [{ path: ARROW, stroke: "route", width: 2 }], words: MARKS.move });

  return {
    step: stepThatMatters(run, first),
    caption,
    legend,
    annotate({ tiles, theme }) {
      for (const tile of tiles) {
        if (named.includes(tile.cell)) tile.strength = 1;
        if (!differs(marks, tile)) continue;
        // Cells that the search has yet to reach are only the consequences.
        if (tile.state !== "unseen") tile.strength = 1;
        tile.badge = { text: `≠${givenAt(marks, tile) ?? "∞"}`, colour: theme.snake };
      }
    },
    draw(pen, picture) {
      const { tiles, board, layout, theme, isQuiet, art } = picture;
      if (board && tiles.length === 0) {
        const area = areaOf(run.summary, board);
        pen.faded(0.6, () => drawImage(pen, board, area, imageOf(marks, area, theme.snake)));
      }
      const outlines = new Path2D();
      for (const tile of tiles) if (differs(marks, tile)) outlines.addPath(pen.tile(tile.slot, 0.75));
      pen.stroke(outlines, mixed(theme.background, theme.snake, 0.45), 1.5);
      if (move && isQuiet) drawMove(pen, picture, move);
      const link = linked && isQuiet && run.linkBetween(linked, spot);
      const curve = link && layout.link(link);
      if (link && curve) art.drawLink(pen, picture, link, curve);
      pen.ring(layout.slot(spot), theme.snake, 5);
    },
  };
}
