// The colour of a distance. The hue drifts with the distance, and ripples of lightness set neighbours apart.

import { lerp } from "./geometry.js";
import { type ColourName, LAYER_COLOURS, mixed, type Theme } from "./theme.js";

/** `stops` are the distances at even steps from the first hue to the last. `period` is the layers in one ripple. */
export type ColourScale = { stops: number[]; period: number };

/** A ripple narrower than this many pixels would shimmer. */
const NARROWEST_RIPPLE = 9;
/** How much of the ripple colour is mixed in, on a crest and in a trough. Cells with no text go a crest deeper. */
const CREST = 0.2;
const TROUGH = 0.54;

/** Layers alternate, unless cells are so small that a ripple needs several. */
export function scaleFor(stops: number[], cellSize: number): ColourScale {
  return { stops, period: 2 ** Math.max(1, Math.ceil(Math.log2(NARROWEST_RIPPLE / cellSize))) };
}

type Mixer = { named(name: ColourName): string; mix(from: string, to: string, amount: number): string };

/** From 0 to 1. Past the last stop, which only an edit can bring about, the hues run back. */
function hueOf(distance: number, stops: number[]): number {
  const last = stops.at(-1) ?? 1;
  const folded = last - Math.abs((distance % (2 * last)) - last);
  const next = Math.max(
    1,
    stops.findIndex((stop) => stop >= folded),
  );
  const [low = 0, high = last] = stops.slice(next - 1);
  return (next - 1 + (folded - low) / (high - low || 1)) / (stops.length - 1);
}

function colourOf(distance: number, { stops, period }: ColourScale, { named, mix }: Mixer): string {
  const stop = hueOf(distance, stops) * (LAYER_COLOURS.length - 1);
  const [from = "layer1", to = from] = LAYER_COLOURS.slice(Math.floor(stop));
  const depth = (1 + Math.cos((2 * Math.PI * distance) / period)) / 2;
  return mix(
    mix(named(from), named(to), stop % 1),
    named("ripple"),
    lerp(CREST, TROUGH, depth) - (period > 2 ? CREST : 0),
  );
}

/** For the canvas. Thousands of cells share a few colours, so each is worked out once. */
export function layerColours(theme: Theme, scale: ColourScale): (distance: number) => string {
  const mixer: Mixer = { named: (name) => theme[name], mix: mixed };
  const known: string[] = [];
  return (distance) => (known[distance] ??= colourOf(distance, scale, mixer));
}

const CSS_MIXER: Mixer = {
  named: (name) => `var(--${name})`,
  mix: (from, to, amount) => `color-mix(in srgb, ${from}, ${to} ${(amount * 100).toFixed(1)}%)`,
};

/** For the panels. */
export const layerCss = (distance: number, scale: ColourScale): string => colourOf(distance, scale, CSS_MIXER);
