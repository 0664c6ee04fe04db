// Colours for the canvas. Their values are in `www/styles/theme.css`.

export const COLOUR_NAMES = [
  "background",
  "text",
  "muted",
  "line",
  "unseen",
  "expanded",
  "frontier",
  "outline",
  "wall",
  "ladder",
  "snake",
  "portal",
  "route",
  "highlight",
] as const;

export type ColourName = (typeof COLOUR_NAMES)[number];

/** Each colour is `#rrggbbaa`, and `font` is a font family. */
export type Theme = Record<ColourName | "font", string>;

/** From the nearest cells to the furthest. It darkens steadily, so it reads without hue. */
export const HEAT = ["#fff3d1ff", "#fdcb85ff", "#f58d68ff", "#cb507cff", "#672d84ff"];
export const DARK_INK = "#18202bff";

const channelsOf = (colour: string): number[] =>
  [1, 3, 5, 7].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** Red, green, blue and alpha, each from 0 to 255, as a colour. */
export function fromChannels(channels: number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** A colour as little-endian RGBA, as the wasm takes it. */
export const packed = (colour: string): number => channelsOf(colour).reduceRight((sum, channel) => sum * 256 + channel);

export const unpacked = (colour: number): string =>
  fromChannels([0, 8, 16, 24].map((shift) => (colour >>> shift) & 255));

/** `from` at 0 and `to` at 1. */
export function mixed(from: string, to: string, amount: number): string {
  const target = channelsOf(to);
  return fromChannels(channelsOf(from).map((start, n) => start + ((target[n] ?? 0) - start) * amount));
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return red * 0.3 + green * 0.59 + blue * 0.11 > 132 ? DARK_INK : "#ffffffff";
}
