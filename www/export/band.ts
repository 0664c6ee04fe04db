// The words under an exported picture: its caption, and a key to its marks.

import { SQUARE } from "../draw/swatches.js";
import { HEAT, inkOn, type Theme } from "../draw/theme.js";
import type { LegendEntry, Swatch } from "../draw/types.js";
import { frameCaption } from "../state/frame.js";
import { isHeatMap } from "../state/legend.js";
import type { Loaded } from "../state/state.js";
import { pick } from "../strings/phrase.js";

const PADDING = 12;
const CAPTION_LINE = 20;
const KEY_LINE = 20;
const SCALE_HEIGHT = 22;
const SCALE_STOP_WIDTH = 56;
/** A swatch's width with the space after it. */
const SWATCH_WIDTH = 19;

/** `draw` fills the width from `top`, and takes `height`. */
export type Band = { height: number; draw(top: number): void };
type Placed = { swatch: Swatch; text: string; x: number; line: number };

/** Breaks at spaces, or anywhere in Chinese. */
function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [""];
  for (const piece of text.match(/\p{Script=Han}[\uff0c\u3002\uff1a]?|[^\s\p{Script=Han}]+\s*|\s+/gu) ?? []) {
    const longer = lines.at(-1) + piece;
    if (context.measureText(longer.trimEnd()).width > width) lines.push(piece);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

function placeKey(
  context: CanvasRenderingContext2D,
  entries: { swatch: Swatch; text: string }[],
  width: number,
): Placed[] {
  let x = PADDING;
  let line = 0;
  return entries.map((entry) => {
    const needed = SWATCH_WIDTH + context.measureText(entry.text).width;
    if (x > PADDING && x + needed > width - PADDING) {
      x = PADDING;
      line++;
    }
    const placed = { ...entry, x, line };
    x += needed + PADDING;
    return placed;
  });
}

function drawSwatch(context: CanvasRenderingContext2D, theme: Theme, swatch: Swatch, x: number, middle: number): void {
  const { path, text, ground, fill, stroke, width = 1, isDashed } = swatch;
  context.save();
  context.translate(x, middle - 7);
  Object.assign(context, { lineWidth: width, lineCap: "round", lineJoin: "round", textAlign: "center" });
  context.font = `700 12px ${theme.font}`;
  context.setLineDash(isDashed ? [1.5, 2.5] : []);
  if (ground) {
    context.fillStyle = theme[ground];
    context.fill(new Path2D(SQUARE));
  }
  if (fill) context.fillStyle = theme[fill];
  if (stroke) context.strokeStyle = theme[stroke];
  if (text) context.fillText(text, 7, 7);
  if (path && fill) context.fill(new Path2D(path));
  if (path && stroke) context.stroke(new Path2D(path));
  context.restore();
}

function drawScale(context: CanvasRenderingContext2D, stops: number[], width: number, top: number): void {
  for (const [n, colour] of HEAT.entries()) {
    const x = width / 2 + (n - 2) * SCALE_STOP_WIDTH;
    context.fillStyle = colour;
    context.fillRect(x - SCALE_STOP_WIDTH / 2, top, SCALE_STOP_WIDTH, 16);
    context.fillStyle = inkOn(colour);
    context.fillText(`${stops[n]}`, x, top + 9);
  }
}

/** Lays out the band for a state's frame. */
export function bandOf(context: CanvasRenderingContext2D, state: Loaded, theme: Theme, key: LegendEntry[]): Band {
  const { run, step, language, surface } = state;
  const { width } = surface;
  const smallFont = `12px ${theme.font}`;
  const captionFont = `${step === run.summary.stepCount ? 600 : 400} 15px ${theme.font}`;
  context.font = captionFont;
  const lines = wrap(context, pick(frameCaption(state), language), width - 2 * PADDING);
  context.font = smallFont;
  const entries = key.map(({ swatch, words }) => ({ swatch, text: pick(words, language) }));
  const placed = placeKey(context, entries, width);
  const scaleHeight = isHeatMap(state) ? SCALE_HEIGHT : 0;
  const keyTop = scaleHeight + lines.length * CAPTION_LINE + PADDING;
  const keyLines = (placed.at(-1)?.line ?? -1) + 1;

  function draw(top: number): void {
    Object.assign(context, { font: smallFont, textAlign: "center", textBaseline: "middle" });
    if (scaleHeight > 0) drawScale(context, run.summary.heatStops, width, top + 2);
    Object.assign(context, { font: captionFont, fillStyle: theme.text });
    for (const [n, line] of lines.entries()) {
      context.fillText(line.trim(), width / 2, top + scaleHeight + (n + 0.75) * CAPTION_LINE);
    }
    Object.assign(context, { font: smallFont, fillStyle: theme.muted, textAlign: "left" });
    for (const { swatch, text, x, line } of placed) {
      const middle = top + keyTop + (line + 0.5) * KEY_LINE;
      drawSwatch(context, theme, swatch, x, middle);
      context.fillText(text, x + SWATCH_WIDTH, middle);
    }
  }
  return { height: keyTop + keyLines * KEY_LINE + PADDING / 2, draw };
}
