// The stylesheet's colours, for the canvas.

const NAMES = [
  ...["background", "text", "muted", "line", "unseen", "expanded", "frontier", "outline"],
  ...["wall", "ladder", "snake", "portal", "route"],
] as const;

export type Theme = Record<(typeof NAMES)[number] | "font", string>;

/** From the nearest cells to the furthest. It darkens steadily, so it reads without hue. */
export const HEAT = ["#fff3d1", "#fdcb85", "#f58d68", "#cb507c", "#672d84"];

export function readTheme(root: Element): Theme {
  const style = getComputedStyle(root);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return { ...Object.fromEntries(colours), font: style.fontFamily };
}

const known = new Map<string, number>();

/** Any CSS colour as little-endian RGBA. */
export function packed(colour: string): number {
  let value = known.get(colour);
  if (value === undefined) {
    const context = contextOf(new OffscreenCanvas(1, 1));
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    value = new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0, true);
    known.set(colour, value);
  }
  return value;
}

export const contextOf = (canvas: OffscreenCanvas) => canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;

const channels = (colour: number): number[] => [0, 8, 16, 24].map((shift) => (colour >>> shift) & 255);

export const css = (colour: number): string =>
  `rgb(${colour & 255},${(colour >> 8) & 255},${(colour >> 16) & 255},${(colour >>> 24) / 255})`;

export function mixed(from: number, to: number, amount: number): number {
  const target = channels(to);
  return channels(from).reduce(
    (sum, start, n) => sum + Math.round(start + ((target[n] ?? 0) - start) * amount) * 256 ** n,
    0,
  );
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: number): string {
  const brightness = (colour & 255) * 0.3 + ((colour >> 8) & 255) * 0.59 + ((colour >> 16) & 255) * 0.11;
  return brightness > 132 ? "#18202b" : "#ffffff";
}
