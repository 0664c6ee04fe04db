// The run as an animated GIF, with its captions.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { h } from "../dom.js";
import { type Beat, drawFrame } from "../draw/frame.js";
import { clamp } from "../draw/geometry.js";
import { readTheme } from "../draw/theme.js";
import { viewportOf, WHOLE_BOARD } from "../draw/viewport.js";
import type { Run } from "../engine/run.js";
import { Playback } from "../player/playback.js";
import type { Widget } from "../player/widget.js";
import { BAND_HEIGHT, drawBand } from "./caption-band.js";

const WIDTH = 520;
/** Milliseconds a frame, and on the answer. */
const [INTERVAL, LAST_REST] = [60, 4000];
/** A grain that would take more beats than this gives way to the board's default grain. */
const MAX_BEATS = 250;
const TRANSPARENT = 255;

function painter(
  widget: Widget,
  { facts }: Run,
): { height: number; paint(beat: Beat, phase: number): Uint8ClampedArray } {
  const boardHeight = Math.round(clamp((WIDTH * facts.rows) / facts.columns, 160, WIDTH));
  const height = boardHeight + BAND_HEIGHT;
  const canvas = h("canvas", { width: `${WIDTH}`, height: `${height}` });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const [theme, view] = [
    readTheme(widget.root),
    viewportOf(facts, { width: WIDTH, height: boardHeight, ratio: 1 }, WHOLE_BOARD),
  ];
  return {
    height,
    paint(beat, phase) {
      drawFrame(context, { ...beat, phase, view, theme });
      drawBand(context, widget, beat, WIDTH, boardHeight);
      return context.getImageData(0, 0, WIDTH, height).data;
    },
  };
}

/** What a viewer of the widget would see, with still stretches merged into one frame. */
function storyboard({ playback: shown }: Widget, run: Run): { beat: Beat; phase: number; delay: number }[] {
  const playback = new Playback(() => {});
  const beats = { move: run.facts.stepCount, cell: run.facts.reached, layer: 0 }[shown.grain];
  playback.chosenGrain = beats > MAX_BEATS ? undefined : shown.grain;
  playback.speed = Math.max(1, shown.speed);
  playback.load(run, 0);
  const frames = [{ beat: playback.beat as Beat, phase: 1, delay: 1200 }];
  for (playback.play(); playback.isMoving; ) {
    playback.tick(INTERVAL);
    const [beat, { phase }, last] = [playback.beat as Beat, playback, frames.at(-1)];
    const delay = playback.isMoving ? INTERVAL : LAST_REST;
    if (last?.beat.step === beat.step && last.phase === phase) last.delay += delay;
    else frames.push({ beat, phase, delay });
  }
  return frames;
}

/** Gives nothing if cancelled. */
export async function recordGif(
  widget: Widget,
  run: Run,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Blob | undefined> {
  const [frames, { height, paint }] = [storyboard(widget, run), painter(widget, run)];
  // One palette, from frames across the run, keeps colours from flickering and lets frames share pixels.
  const samples = frames.filter((_, n) => (frames.length - 1 - n) % Math.ceil(frames.length / 8) === 0);
  const pixels = new Uint8ClampedArray(samples.length * WIDTH * height * 4);
  for (const [n, { beat, phase }] of samples.entries()) pixels.set(paint(beat, phase), n * WIDTH * height * 4);
  const palette = quantize(pixels, TRANSPARENT);
  const table = Array.from({ length: 256 }, (_, n) => palette[n] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  let previous: Uint32Array | undefined;
  for (const [n, { beat, phase, delay }] of frames.entries()) {
    if (n % 4 === 0) {
      report(n / frames.length);
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted || widget.run !== run) return undefined;
    }
    const rgba = paint(beat, phase);
    const [indices, colours] = [applyPalette(rgba, palette), new Uint32Array(rgba.buffer)];
    for (let pixel = 0; previous && pixel < indices.length; pixel++) {
      if (colours[pixel] === previous[pixel]) indices[pixel] = TRANSPARENT;
    }
    const options = { delay, transparent: n > 0, transparentIndex: TRANSPARENT, dispose: 1 };
    encoder.writeFrame(indices, WIDTH, height, n === 0 ? { ...options, palette: table } : options);
    previous = colours;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
