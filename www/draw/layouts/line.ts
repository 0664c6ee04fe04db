// The cells in number order: the one-dimensional array that the matrix folds up.

import type { PlacedLink } from "../../engine/types.js";
import { type Curve, clamp, lerp, steady } from "../geometry.js";
import { polyline } from "../paths.js";
import { DIGIT_WIDTH, type Pen } from "../pen.js";
import { MARGIN } from "../viewport.js";
import { drawGround, type Layout, type LayoutInput, legsAlong } from "./layout.js";

/** Where the line lies. `origin` is the x of a cell numbered 0, and `first` and `last` are the cells in view. */
export type Strip = {
  origin: number;
  pitch: number;
  y: number;
  height: number;
  /** The room for arcs above the cells, and below them. */
  above: number;
  below: number;
  first: number;
  last: number;
};

/** The font sizes of a label in a line that only just fits, and in one that pans. */
const TIGHT_FONT = 8.5;
const EASY_FONT = 13;
const WIDEST_CELL = 64;

export function stripOf({ run, surface, camera, naming, focus }: LayoutInput): Strip {
  const { source, last, links, linkCount } = run.summary;
  const { width, textScale } = surface;
  const lowest = Math.min(source.cell, 1);
  const count = last.cell - lowest + 1;
  const widthFor = (font: number): number => (naming.label(last).length * DIGIT_WIDTH + 0.4) * font * textScale;
  const fitted = Math.min((width - 2 * MARGIN) / count, WIDEST_CELL * textScale);
  const pans = fitted < widthFor(TIGHT_FONT);
  const pitch = pans ? Math.ceil(Math.max(widthFor(EASY_FONT), 30 * textScale)) : fitted;

  const slack = width - count * pitch;
  const followed = width / 2 - ((camera.along ?? focus) - lowest + 0.5) * pitch;
  const left = pans ? clamp(followed, slack - MARGIN, MARGIN) : slack / 2;
  const origin = left + (0.5 - lowest) * pitch;
  const height = Math.min(Math.max(pitch, 42 * textScale), surface.height * 0.4);
  const spare = surface.height - height - 36 * textScale;
  const hasArcsBelow = links.length < linkCount || links.some(({ via }) => via === "snake");
  const above = Math.min(spare * (hasArcsBelow ? 0.62 : 0.95), width * 0.3);
  const below = hasArcsBelow ? above * 0.6 : 14 * textScale;
  return {
    origin,
    pitch,
    y: (surface.height + above - below - 26 * textScale) / 2,
    height,
    above,
    below,
    first: Math.max(lowest, Math.floor(-origin / pitch)),
    last: Math.min(last.cell, Math.ceil((width - origin) / pitch)),
  };
}

/** Half an ellipse: above the line, or below it for a snake. A longer one rises higher, up to the room there is. */
function arcOf(strip: Strip, width: number, { from, to, via }: PlacedLink): Curve {
  // An end far out of view is drawn as if nearer, which keeps the curve short enough to trace.
  const [a = 0, b = 0] = [from, to].map(({ cell }) => clamp(strip.origin + cell * strip.pitch, -width, 2 * width));
  const room = Math.max(20, via === "snake" ? strip.below : strip.above);
  const steepness = via === "roll" || via === "walk" ? 0.2 : 0.42;
  const rise = strip.height / 2 + 8 + (room - 14) * (1 - Math.exp((-steepness * Math.abs(b - a)) / room));
  const side = via === "snake" ? 1 : -1;
  return steady((t) => ({
    x: lerp(a, b, (1 - Math.cos(Math.PI * t)) / 2),
    y: strip.y + side * rise * Math.sin(Math.PI * t),
  }));
}

/** A bracket under each row of the matrix, which names it and the order of its columns. */
function drawBrackets(pen: Pen, strip: Strip, { run, naming }: LayoutInput): void {
  const { columns } = run.summary;
  const { matrix, firstIndex } = naming;
  const y = strip.y + strip.height / 2 + strip.below + 8;
  const top = strip.y - strip.height / 2 - 6;
  for (let n = Math.max(0, Math.ceil(strip.first / columns) - 1); n * columns < strip.last; n++) {
    const start = run.spot(n * columns + 1);
    const end = run.spot((n + 1) * columns);
    const left = Math.max(-5, strip.origin + (start.cell - 0.5) * strip.pitch + 2);
    const right = Math.min(pen.surface.width + 5, strip.origin + (end.cell + 0.5) * strip.pitch - 2);
    const x = (left + right) / 2;
    const band = { x, y: (top + y) / 2, width: right - left + 4, height: y - top };
    if (n % 2 === 1) pen.faded(0.07, () => pen.fillBox(band, pen.theme.muted));
    const corners = [
      { x: left, y: y - 5 },
      { x: left, y },
      { x: right, y },
      { x: right, y: y - 5 },
    ];
    pen.stroke(polyline(corners), pen.theme.muted, 1.2);

    const row = `[${start.row + firstIndex}]`;
    const names = [`${matrix}${row}[${start.column + firstIndex}→${end.column + firstIndex}]`, matrix + row, row];
    const name = names.find((text) => text.length * pen.noteSize * 0.56 < right - left);
    if (name) pen.note(name, { x, y: y + pen.noteSize });
  }
}

/** A chevron at each edge past which the line goes on. */
function drawOverflow(pen: Pen, { origin, pitch, y, height }: Strip, { run }: LayoutInput): void {
  const { width } = pen.surface;
  const lowest = Math.min(run.summary.source.cell, 1);
  const below = y + height / 2 + pen.noteSize;
  const lettering = { weight: 700, size: pen.noteSize * 1.3 };
  if (origin + lowest * pitch < 0) pen.note("‹ …", { x: 2, y: below }, { ...lettering, align: "left" });
  if (origin + run.summary.last.cell * pitch > width)
    pen.note("… ›", { x: width - 2, y: below }, { ...lettering, align: "right" });
}

export function lineLayout(input: LayoutInput): Layout {
  const { run, surface } = input;
  const { columns } = run.summary;
  const strip = stripOf(input);
  const { origin, pitch, y, height, first, last } = strip;
  const isInView = (cell: number): boolean => cell >= first && cell <= last;
  const path = (link: PlacedLink): Curve => arcOf(strip, surface.width, link);
  const girth = clamp(pitch * 1.2, 30, 48) * surface.textScale;
  return {
    style: {
      size: Math.min(pitch, height),
      stride: pitch,
      girth,
      linkStart: height / 2 + 3,
      linkEnd: height / 2,
      tiles: 1,
      links: 1,
      parents: 0,
      centredLabels: 1,
      distances: 1,
    },
    cells: () => Array.from({ length: last - first + 1 }, (_, n) => first + n),
    slot: ({ cell }) => ({ x: origin + cell * pitch, y, width: pitch, height, presence: 1 }),
    nearest: ({ x }) => run.spot(clamp(Math.round((x - origin) / pitch), first, last)),
    beside(spot, right, down) {
      const cell = spot.cell + right + down * columns;
      return run.hasCell(cell) ? run.spot(cell) : spot;
    },
    legs: legsAlong(path),
    link: (link) => (isInView(link.from.cell) || isInView(link.to.cell) ? path(link) : undefined),
    drawBackdrop(pen) {
      drawGround(pen);
      drawBrackets(pen, strip, input);
      drawOverflow(pen, strip, input);
    },
  };
}
