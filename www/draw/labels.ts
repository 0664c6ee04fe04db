// The text in the cells. A cell has up to three: its distance, a badge and its label. On the board, shrinking cells
// lose them in the reverse of that order, so that none overlap.

import { clamp, lerp, type Point, progress } from "./geometry.js";
import type { Style } from "./layouts/layout.js";
import { type Box, DIGIT_WIDTH, type Pen } from "./pen.js";
import { inkOn, mixed } from "./theme.js";
import type { Picture, ShownTile } from "./types.js";

/** The lowest cells with room for two and three lines of text. */
const TWO_LINES = 22;
export const THREE_LINES = 32;
const SMALLEST_FONT = 7;
/** Past this many tiles, halos cost more than a frame allows. */
const MAX_HALOS = 900;

/** Font sizes, which are 0 for text that does not fit or is not wanted. */
type Fonts = { label: number; distance: number; badge: number };

const hasDistance = (tile: ShownTile): boolean => tile.state === "frontier" || tile.state === "expanded";

/** Where a cell's distance is written: in the middle, or under a centred label. */
export function distancePoint({ x, y, height }: Box, { centredLabels }: Style): Point {
  return { x, y: y + height * lerp(0.02, 0.22, centredLabels) };
}

/** One size of each kind serves all cells: the largest at which the longest text fits. */
function fontsOf(pen: Pen, { tiles, art, show, layout }: Picture): Fonts {
  const { size, centredLabels, distances } = layout.style;
  const { textScale } = pen.surface;
  const width = tiles.reduce((most, { slot }) => Math.max(most, slot.width), 0);
  const fitted = (wanted: number, texts: string[]): number => {
    const longest = texts.reduce((most, text) => Math.max(most, text.length), 1);
    const font = Math.min(wanted, size * 0.75, (width * lerp(0.82, 0.88, centredLabels)) / (longest * DIGIT_WIDTH));
    return font >= SMALLEST_FONT ? font : 0;
  };
  const small = clamp(size * 0.21, 7.5, 14 * textScale);
  const large = lerp(clamp(size * 0.36, 9.5, 32 * textScale), clamp(size * 0.5, 11, 18 * textScale), centredLabels);
  const label = lerp(small, clamp(size * lerp(0.58, 0.46, distances), 9, 15 * textScale), centredLabels);
  const written = tiles.filter(hasDistance).map((tile) => `${tile.distance}`);
  return {
    label: show.includes("labels") ? fitted(label, tiles.map(art.label)) : 0,
    distance: show.includes("distances") && distances > 0 ? fitted(large, written) : 0,
    badge: size < 13 ? 0 : size < TWO_LINES ? size * 0.55 : small,
  };
}

/** A tile's colour as it is seen. */
function paperOf({ theme }: Pen, { fill, ember, bloom, strength }: ShownTile): string {
  const middle = ember && ember.size > 0.4 ? ember.fill : fill;
  const colour = middle && bloom > 0.6 ? middle : theme.unseen;
  return strength < 1 ? mixed(theme.background, colour, strength) : colour;
}

function drawTexts(pen: Pen, { art, layout, tiles }: Picture, tile: ShownTile, fonts: Fonts, kind: keyof Fonts): void {
  const { style } = layout;
  const { x, y, width, height } = tile.slot;
  const size = fonts[kind];
  const room = height >= THREE_LINES ? 3 : height >= TWO_LINES ? 2 : 1;
  const showsDistance = fonts.distance > 0 && hasDistance(tile);
  const badge = showsDistance && (room === 1 || style.centredLabels > 0) ? undefined : tile.badge;
  const showsLabel =
    fonts.label > 0 &&
    tile.state !== "wall" &&
    (style.centredLabels > 0.5 || Number(showsDistance) + Number(Boolean(badge)) < room);
  // How far from the centre the top and the bottom line stand.
  const edge = room === 1 ? 0 : height * 0.42 - size * 0.52;
  const paper = paperOf(pen, tile);
  const halo = tiles.length <= MAX_HALOS ? paper : undefined;
  const ink = (boldness: number): string => mixed(paper, inkOn(paper), boldness * lerp(0.15, 1, tile.strength));

  if (kind === "label" && showsLabel) {
    const text = art.label(tile);
    const corner = { x: x - width * 0.41 + (text.length * DIGIT_WIDTH * size) / 2, y: y - edge };
    const centred = { x, y: y + size * 0.05 - (fonts.distance > 0 ? height * 0.2 * style.distances : 0) };
    const point = {
      x: lerp(corner.x, centred.x, style.centredLabels),
      y: lerp(corner.y, centred.y, style.centredLabels),
    };
    const appearing = lerp(1, tile.bloom, style.parents);
    pen.faded(appearing, () => pen.text(text, point, { size, colour: ink(lerp(0.72, 1, style.centredLabels)), halo }));
  }
  if (kind === "badge" && badge) {
    const text = badge.text.length * DIGIT_WIDTH * size < width * 0.95 ? badge.text : badge.text.slice(0, 1);
    const right = room === 3 && style.centredLabels === 0 ? width * 0.42 - (text.length * DIGIT_WIDTH * size) / 2 : 0;
    const point = { x: x + right, y: showsDistance && room === 2 ? y - edge : y + edge };
    const colour = mixed(paper, badge.colour, tile.strength);
    pen.faded(style.distances, () => pen.text(text, point, { size, colour, weight: 700, halo: paper }));
  }
  if (kind === "distance" && showsDistance) {
    const point = room === 2 && (showsLabel || badge) ? { x, y: y + height * 0.19 } : distancePoint(tile.slot, style);
    const lettering = { size, colour: ink(1), weight: 700, halo };
    pen.faded(progress(tile.bloom, 0.5, 1) * style.distances, () => pen.text(`${tile.distance}`, point, lettering));
  }
}

export function drawText(pen: Pen, picture: Picture, isWanted: (tile: ShownTile) => boolean): void {
  const tiles = picture.tiles.filter(isWanted);
  if (tiles.length === 0) return;
  const fonts = fontsOf(pen, picture);
  // One kind at a time, since a change of font is slow.
  for (const kind of ["label", "badge", "distance"] as const) {
    if (fonts[kind] === 0) continue;
    for (const tile of tiles) {
      if (kind !== "badge" || tile.badge)
        pen.faded(tile.slot.presence, () => drawTexts(pen, picture, tile, fonts, kind));
    }
  }
}
