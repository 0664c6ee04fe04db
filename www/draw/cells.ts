// The cells: an image where they are small, fading into tiles with text as they grow.

import { type Area, type Spot, STATES, type State } from "../engine/run.js";
import type { Art, Frame } from "./frame.js";
import { clamp, progress } from "./geometry.js";
import { type Pen, polyline } from "./pen.js";
import { contextOf, css, HEAT, inkOn, mixed, packed, type Theme } from "./theme.js";
import { type Size, type Viewport, windowOf } from "./viewport.js";

export type Tile = Spot & {
  state: State;
  distance: number;
  colour: number;
  /** Where its jump ends, or the number of its first portal. */
  link: number;
  links: number;
  /** How much of its discovery shows so far, from 0 to 1. */
  bloom: number;
  /** Below 1, it is dimmed. */
  strength: number;
};

/** `heat` runs to 256, and `detail` from 0 (image only) to 1 (tiles only). */
type Look = { step: number; heat: number; detail: number };

/** The longest side of an image. Finer than this costs frames and shows nothing more. */
const MAX_PIXELS = 1400;
/** Past this many tiles, halos cost more than a frame allows. */
const MAX_HALOS = 900;

let scratch: OffscreenCanvas | undefined;

function lookNumbers({ step, heat, detail }: Look, theme: Theme) {
  const [amber, pale] = [packed(theme.frontier), packed(theme.expanded)];
  // A frontier too thin for an outline takes the outline's darkness, and leaves a glow that shows its direction.
  const frontier = mixed(amber, packed(theme.snake), 0.45 * (1 - detail));
  const trail = mixed(pale, amber, 0.5 * (1 - detail));
  const colours = { unseen: packed(theme.unseen), wall: packed(theme.wall), frontier, trail, expanded: pale };
  return { step, heat, ...colours, ramp: HEAT.map(packed), dot: 0, dotSide: 0 };
}

/** The cells on screen and the size of their image, as the wasm takes them. */
export function windowNumbers(board: Size, view: Viewport): Area {
  const { row, column, rows, columns } = windowOf(board, view);
  const pixels = (cells: number): number => clamp(Math.round(cells * view.size * view.ratio), 1, MAX_PIXELS);
  return { row, column, rows, columns, width: pixels(columns), height: pixels(rows) };
}

/** Stretches an image of the cells on screen over them. */
export function drawImage({ context, view, size }: Pen, board: Size, image: ImageData): void {
  const { row, column, rows, columns } = windowOf(board, view);
  if (scratch?.width !== image.width || scratch.height !== image.height) {
    scratch = new OffscreenCanvas(image.width, image.height);
  }
  contextOf(scratch).putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  const extent = (cells: number): number => Math.max(1, Math.round(cells * size * view.ratio)) / view.ratio;
  context.drawImage(scratch, view.left + column * size, view.top + row * size, extent(columns), extent(rows));
}

export function drawRaster(pen: Pen, { run, view, theme }: Frame, look: Look): void {
  const { facts } = run;
  const edge = new Path2D();
  edge.rect(view.left, view.top, facts.columns * view.size, facts.rows * view.size);
  pen.faded(1 - look.detail ** 3, () => {
    pen.stroke(edge, theme.line, 2);
    drawImage(pen, facts, run.scene.image(lookNumbers(look, theme), windowNumbers(facts, view)));
  });
}

export function readTiles({ run, view, theme }: Frame, look: Look): Tile[] {
  const { row, column, rows, columns } = windowOf(run.facts, view);
  const numbers = run.scene.tiles(lookNumbers(look, theme), windowNumbers(run.facts, view));
  return Array.from({ length: rows * columns }, (_, n) => {
    const field = (offset: number): number => numbers[n * 7 + offset] ?? 0;
    return {
      row: row + Math.floor(n / columns),
      column: column + (n % columns),
      cell: field(0),
      state: STATES[field(1)] ?? "unseen",
      distance: field(2),
      colour: field(3),
      link: field(4),
      links: field(5),
      bloom: 1,
      strength: 1,
    };
  });
}

function drawTile(pen: Pen, tile: Tile): void {
  const { theme, size } = pen;
  if (tile.state === "unseen" || tile.state === "landed" || tile.bloom < 1) {
    const path = pen.tile(tile, 0.5);
    pen.fill(path, theme.unseen);
    pen.stroke(path, theme.line, 1);
    if (tile.state === "landed") hatch(pen, tile);
    if (tile.state !== "frontier" || tile.bloom === 0) return;
  }
  const [inset, outline] = [(1 - tile.bloom) * size * 0.45, clamp(size * 0.035, 1, 2)];
  pen.fill(pen.tile(tile, inset), css(tile.colour));
  if (tile.state === "frontier") pen.stroke(pen.tile(tile, inset + outline / 2), theme.outline, outline);
}

export function drawTiles(pen: Pen, tiles: Tile[]): void {
  for (const tile of tiles) pen.faded(tile.strength, () => drawTile(pen, tile));
}

function hatch(pen: Pen, tile: Tile): void {
  const [{ x, y }, lines, reach] = [pen.at(tile), new Path2D(), pen.size / 2];
  for (let shift = -reach * 2; shift < reach * 2; shift += Math.max(5, pen.size / 7)) {
    polyline(
      [
        { x: x + shift - reach, y: y + reach },
        { x: x + shift + reach, y: y - reach },
      ],
      lines,
    );
  }
  pen.context.save();
  pen.context.clip(pen.tile(tile));
  pen.faded(0.35, () => pen.stroke(lines, pen.theme.muted, 1));
  pen.context.restore();
}

/** Labels in the corner and distances in the centre, each fading in as it gets room. */
export function drawLabels(pen: Pen, tiles: Tile[], art: Art): void {
  const { size, context } = pen;
  const write = (text: string, tile: Tile, dx: number, dy: number, alpha = ""): void => {
    const { x, y } = pen.at(tile);
    const behind = tile.bloom < 0.6 || tile.strength < 1 ? packed(pen.theme.unseen) : tile.colour;
    const halo = tiles.length > MAX_HALOS || tile.strength < 1 ? undefined : css(behind);
    pen.faded(tile.strength * 1.3, () => pen.text(text, { x: x + dx, y: y + dy }, inkOn(behind) + alpha, halo));
  };
  const longest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 1);

  const labels = size > 17 ? tiles.map((tile) => (tile.state === "wall" ? "" : art.label(tile))) : [];
  const small = Math.min(clamp(size * 0.23, 7.5, 14), (size * 1.32) / longest(labels));
  const labelled = Math.min(progress(size, 17, 20), progress(small, 6, 7.5));
  pen.font(small, 500);
  context.textAlign = "left";
  pen.faded(labelled, () => {
    labels.forEach((label, n) => {
      write(label, tiles[n] as Tile, -size * 0.39, -size * 0.4 + small * 0.55, "b8");
    });
  });
  context.textAlign = "center";

  const known = tiles.filter((tile) => tile.state === "frontier" || tile.state === "expanded");
  const digits = longest(known.map((tile) => `${tile.distance}`));
  const large = Math.min(clamp(size * 0.38, 9.5, 32), (size * 1.2) / digits);
  pen.font(large, 700);
  pen.faded(Math.min(progress(size, 12, 15), progress(large, 6.5, 8.5)), () => {
    const drop = size * 0.03 + labelled * Math.max(0, 3.5 - size * 0.06);
    for (const tile of known) pen.faded(tile.bloom, () => write(`${tile.distance}`, tile, 0, drop));
  });
}
