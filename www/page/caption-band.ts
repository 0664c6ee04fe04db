// The caption under an exported picture.

import type { Beat } from "../draw/frame.js";
import { HEAT, inkOn, packed, readTheme } from "../draw/theme.js";
import { captionOf } from "../panels/words.js";
import type { Widget } from "../player/widget.js";

export const BAND_HEIGHT = 84;
const LINE_HEIGHT = 20;

/** Breaks at spaces, or anywhere in Chinese. */
function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [""];
  for (const piece of text.match(/\p{Script=Han}[，。：]?|[^\s\p{Script=Han}]+\s*|\s+/gu) ?? []) {
    const longer = lines.at(-1) + piece;
    if (context.measureText(longer.trimEnd()).width > width) lines.push(piece);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** Fills the band below `top` with a beat's caption, and a heat map's scale. A `note` takes the place of both. */
export function drawBand(
  context: CanvasRenderingContext2D,
  widget: Widget,
  beat: Beat,
  width: number,
  top: number,
  note?: string,
): void {
  const [theme, { facts }] = [readTheme(widget.root), beat.run];
  const isFinished = beat.step === facts.stepCount;
  const hasScale = isFinished && facts.puzzle === "maze" && !note;
  Object.assign(context, { fillStyle: theme.background, textAlign: "center", textBaseline: "middle" });
  context.fillRect(0, top, width, BAND_HEIGHT);
  context.font = `12px ${theme.font}`;
  for (const [n, colour] of hasScale ? HEAT.entries() : []) {
    const x = width / 2 + (n - 2) * 60;
    context.fillStyle = colour;
    context.fillRect(x - 30, top + 2, 60, 16);
    context.fillStyle = inkOn(packed(colour));
    context.fillText(`${facts.heatStops[n]}`, x, top + 11);
  }
  context.font = `${isFinished ? 600 : 400} 15px ${theme.font}`;
  context.fillStyle = theme.text;
  const lines = wrap(context, note ?? captionOf(beat, widget.say), width - 24);
  const first = top + (BAND_HEIGHT + (hasScale ? 20 : 0) - (lines.length - 1) * LINE_HEIGHT) / 2;
  for (const [n, line] of lines.entries()) context.fillText(line.trim(), width / 2, first + n * LINE_HEIGHT);
}
