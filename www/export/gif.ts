// The run as an animated GIF, with its captions.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { h } from "../dom.js";
import { drawFrame } from "../draw/frame.js";
import { clamp } from "../draw/geometry.js";
import type { Theme } from "../draw/theme.js";
import { extentOf } from "../draw/viewport.js";
import { frameOf } from "../state/frame.js";
import type { Loaded } from "../state/state.js";
import { bandOf } from "./band.js";
import { type Shot, storyboard } from "./storyboard.js";

const WIDTH = 520;
/** Room for three lines of caption, or for two under a heat scale. */
const BAND_HEIGHT = 84;
const TRANSPARENT = 255;
const PALETTE_SAMPLES = 8;

type Paint = (state: Loaded) => Uint8ClampedArray;

function painter(theme: Theme, height: number): Paint {
  const canvas = h("canvas", { width: `${WIDTH}`, height: `${height}` });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  return (state) => {
    context.fillStyle = theme.background;
    context.fillRect(0, 0, WIDTH, height);
    drawFrame(context, frameOf(state, theme));
    bandOf(context, state, theme, []).draw(state.surface.height);
    return context.getImageData(0, 0, WIDTH, height).data;
  };
}

/** One palette, from frames across the run, keeps colours from flickering and lets frames share pixels. */
function paletteOf(shots: Shot[], paint: Paint): number[][] {
  const stride = Math.ceil(shots.length / PALETTE_SAMPLES);
  const samples = shots.filter((_, n) => (shots.length - 1 - n) % stride === 0).map(({ state }) => paint(state));
  const pixels = new Uint8ClampedArray(samples.reduce((sum, sample) => sum + sample.length, 0));
  for (const [n, sample] of samples.entries()) pixels.set(sample, n * sample.length);
  return quantize(pixels, TRANSPARENT);
}

export type GifOptions = {
  /** The steps to cover, as the `range` attribute gives them. All by default. */
  range?: string;
  /** Return false to cancel. */
  onProgress(fraction: number): boolean;
};

export async function recordGif(state: Loaded, theme: Theme, { onProgress }: GifOptions): Promise<Blob | undefined> {
  const { rows, columns } = extentOf(state.run.summary);
  const boardHeight = Math.round(clamp((WIDTH * rows) / columns, 160, WIDTH));
  const height = boardHeight + BAND_HEIGHT;
  const shots = storyboard(state, { width: WIDTH, height: boardHeight, ratio: 1, textScale: 1 });
  const paint = painter(theme, height);
  const palette = paletteOf(shots, paint);
  const table = Array.from({ length: 256 }, (_, n) => palette[n] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  let previous: Uint32Array | undefined;
  for (const [n, shot] of shots.entries()) {
    if (n % 4 === 0) await new Promise((resolve) => setTimeout(resolve));
    if (!onProgress(n / shots.length)) return undefined;
    const rgba = paint(shot.state);
    const indices = applyPalette(rgba, palette);
    const colours = new Uint32Array(rgba.buffer);
    for (let pixel = 0; previous && pixel < indices.length; pixel++) {
      if (colours[pixel] === previous[pixel]) indices[pixel] = TRANSPARENT;
    }
    const options = { delay: shot.delay, transparent: n > 0, transparentIndex: TRANSPARENT, dispose: 1 };
    encoder.writeFrame(indices, WIDTH, height, n === 0 ? { ...options, palette: table } : options);
    previous = colours;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
