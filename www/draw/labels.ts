// The text in the cells. A cell has up to three: its distance, a badge and its label. As cells shrink, they
// lose them in the reverse of that order, so that none overlap.

import { clamp, progress } from "./geometry.js";
import type { Pen } from "./pen.js";
import { inkOn, mixed } from "./theme.js";
import type { Picture, ShownTile } from "./types.js";

/** The smallest cells with room for one, two and three lines of text. */
const ONE_LINE = 13;
const TWO_LINES = 22;
export const THREE_LINES = 32;
const SMALLEST_FONT = 6.5;
/** A digit's width, in font sizes. */
const DIGIT_WIDTH = 0.64;
/** Past this many tiles, halos cost more than a frame allows. */
const MAX_HALOS = 900;
/** How far below the centre a distance stands in a roomy cell, in cells. */
export const DISTANCE_DROP = 0.06;

/** One text in a cell. `right` and `down` are from the centre, in cells. */
type Line = { tile: ShownTile; text: string; right: number; down: number; colour?: string };
type Lines = { labels: Line[]; distances: Line[]; badges: Line[] };
type Fonts = Record<keyof Lines, number>;

const isKnown = (tile: ShownTile): boolean => tile.state === "frontier" || tile.state === "expanded";

/** The largest font up to `wanted` at which each text fits across a cell. */
function fitted(pen: Pen, wanted: number, texts: string[]): number {
  const longest = texts.reduce((most, text) => Math.max(most, text.length), 1);
  return Math.min(wanted, (pen.size * 0.82) / (longest * DIGIT_WIDTH));
}

function fontsOf(pen: Pen, { tiles, art, show }: Picture): Fonts {
  const { size, view } = pen;
  const small = clamp(size * 0.22, 7.5, 14 * view.textScale);
  const large = clamp(size * 0.35, 9.5, 32 * view.textScale);
  const distances = tiles.filter(isKnown).map((tile) => `${tile.distance}`);
  return {
    labels: show.includes("labels") && size > 16 ? fitted(pen, small, tiles.map(art.label)) : 0,
    distances: show.includes("distances") ? fitted(pen, large, distances) : 0,
    badges: size < TWO_LINES ? size * 0.55 : small,
  };
}

function layOut(pen: Pen, { tiles, art }: Picture, fonts: Fonts): Lines {
  const { size } = pen;
  const room = size >= THREE_LINES ? 3 : size >= TWO_LINES ? 2 : 1;
  // How far from the centre the top and the bottom line stand.
  const edge = room === 1 ? 0 : 0.41 - (fonts.badges * 0.52) / size;
  const badgeTexts = tiles.map((tile) => tile.badge?.text ?? "");
  const badgesFit = fitted(pen, fonts.badges, badgeTexts) >= fonts.badges * 0.9;
  const lines: Lines = { labels: [], distances: [], badges: [] };
  for (const tile of tiles) {
    const hasDistance = isKnown(tile) && !tile.isMuted && fonts.distances >= SMALLEST_FONT;
    const badge = hasDistance && room === 1 ? undefined : tile.badge;
    const taken = Number(hasDistance) + Number(badge !== undefined);
    const hasLabel = taken < room && fonts.labels >= SMALLEST_FONT && tile.state !== "wall";
    if (hasDistance) {
      const isSqueezed = room === 2 && (hasLabel || badge !== undefined);
      const down = isSqueezed ? 0.19 : room === 3 ? DISTANCE_DROP : 0.03;
      lines.distances.push({ tile, text: `${tile.distance}`, right: 0, down });
    }
    if (badge) {
      const text = badgesFit ? badge.text : badge.text.slice(0, 1);
      const down = hasDistance && room === 2 ? -edge : edge + 0.03;
      lines.badges.push({ tile, text, right: room === 3 ? 0.42 : 0, down, colour: badge.colour });
    }
    if (hasLabel) lines.labels.push({ tile, text: art.label(tile), right: -0.39, down: -edge });
  }
  return lines;
}

/** A tile's colour as it is seen, and the ink that reads on it. */
function coloursOf({ theme }: Pen, tile: ShownTile): { paper: string; ink: string } {
  const colour = tile.bloom < 0.6 ? theme.unseen : tile.fill;
  const paper = tile.strength < 1 ? mixed(theme.background, colour, tile.strength) : colour;
  return { paper, ink: inkOn(paper) };
}

export function drawText(pen: Pen, picture: Picture): void {
  if (pen.size < ONE_LINE) return;
  const fonts = fontsOf(pen, picture);
  const lines = layOut(pen, picture, fonts);
  const hasHalos = picture.tiles.length <= MAX_HALOS;
  const write = (kind: keyof Lines, weight: number, align: CanvasTextAlign, boldness: number): void => {
    pen.font(fonts[kind], weight);
    pen.context.textAlign = align;
    for (const { tile, text, right, down, colour } of lines[kind]) {
      const { paper, ink } = coloursOf(pen, tile);
      // A badge's own colour reads on the background, but not on every tile.
      const halo = colour ? pen.theme.background : hasHalos ? paper : undefined;
      const strength = tile.strength < 1 ? 0.6 : 1;
      const inkOfLine = mixed(paper, colour ?? ink, boldness * strength);
      pen.faded(kind === "distances" ? tile.bloom : 1, () =>
        pen.text(text, pen.at(tile, right, down), inkOfLine, halo),
      );
    }
  };
  pen.faded(progress(pen.size, ONE_LINE - 1, ONE_LINE + 2), () => {
    write("labels", 500, "left", 0.78);
    write("badges", 700, pen.size >= THREE_LINES ? "right" : "center", 1);
    write("distances", 700, "center", 1);
  });
}
