// A GIF's palette. The frames are mostly flat colour, so the commonest colours are kept exactly.

/** The bits of each channel in which two colours of the palette must differ, so that blends do not crowd it. */
const COARSE = 0xf0f0f0;
/** A colour that covers this many pixels is a fill, and is kept however near it is to another. */
const FILL = 2000;

/** At most `size` colours, each as red, green and blue, for some images in RGBA. */
export function paletteOf(images: Uint8ClampedArray[], size: number): number[][] {
  const counts = new Map<number, number>();
  for (const image of images) {
    for (const colour of new Uint32Array(image.buffer)) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const covered = new Set<number>();
  const palette: number[][] = [];
  for (const [colour, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    if (count < FILL && covered.has(colour & COARSE)) continue;
    covered.add(colour & COARSE);
    palette.push([colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]);
  }
  return palette.slice(0, size);
}
