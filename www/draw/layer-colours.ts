// The colour of a distance. The hue drifts with the distance, and ripples of lightness set neighbours apart.

import { lerp } from "./geometry.js";
import { type ColourName, LAYER_COLOURS, mixed, type Theme } from "./theme.js";

/** `span` is the number of layers from the first hue to the last, and `period` the number in one ripple. */
export type ColourScale = { span: number; period: number };

/** A ripple narrower than this many pixels would shimmer. */
const NARROWEST_RIPPLE = 9;
/** How much of the ripple colour is mixed in, on a crest and in a trough. */
const CREST = 0.14;
const TROUGH = 0.5;

/** Layers alternate, unless cells are so small that a ripple needs several. */
export function scaleFor(span: number, cellSize: number): ColourScale {
  return { span, period: 2 ** Math.max(1, Math.ceil(Math.log2(NARROWEST_RIPPLE / cellSize))) };
}

type Mixer = { named(name: ColourName): string; mix(from: string, to: string, amount: number): string };

function colourOf(distance: number, { span, period }: ColourScale, { named, mix }: Mixer): string {
  // Past the last hue, which only an edit can bring about, the hues run back.
  const share = 1 - Math.abs(((distance / span) % 2) - 1);
  const stop = share * (LAYER_COLOURS.length - 1);
  const [from = "layer1", to = from] = LAYER_COLOURS.slice(Math.floor(stop));
  const depth = (1 + Math.cos((2 * Math.PI * distance) / period)) / 2;
  return mix(mix(named(from), named(to), stop % 1), named("ripple"), lerp(CREST, TROUGH, depth));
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
