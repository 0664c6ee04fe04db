// What a frame is made from, and what a puzzle or the page may add to it.

import type { Tile } from "../engine/cells.js";
import type { Route, Run } from "../engine/run.js";
import type { Area, Grain, Hop, Moment, Place, PlacedLink, Spot } from "../engine/types.js";
import type { Phrase } from "../strings/phrase.js";
import type { Curve } from "./geometry.js";
import type { Pen } from "./pen.js";
import type { ColourName, Theme } from "./theme.js";
import type { Viewport } from "./viewport.js";

/** The steps after `since` and up to `step`, which are shown together as one move, cell or layer. */
export type Beat = { run: Run; since: number; step: number; grain: Grain };

/** An edit under way. */
export type Preview =
  | { kind: "link"; link: PlacedLink; target: Spot }
  | { kind: "cell"; target: Spot }
  | { kind: "build" | "erase"; stroke: Place[] };

/** The cells that an author points at, and those to which the route is drawn. */
export type Highlight = { cells: number[]; frontier: boolean; routes: number[] };

/** Everything that decides what a frame looks like. */
export type Frame = Beat & {
  /** How far the beat's animation has come, from 0 to 1. */
  phase: number;
  view: Viewport;
  theme: Theme;
  art: Art;
  /** The moves to animate. */
  hops: Hop[];
  /** Discoveries that a practising reader has made ahead of `step`. */
  found: Hop[];
  /** Any of "labels", "distances" and "tree". */
  show: readonly string[];
  highlight: Highlight;
  selected?: Spot;
  preview?: Preview;
  overlay?: Overlay;
};

/** A short text in a cell's bottom corner. Where it does not fit, its first character stands for it. */
export type Badge = { text: string; colour: string };

/** A tile as this frame shows it. */
export type ShownTile = Tile & {
  /** Its colour. */
  fill: string;
  /** How much of its discovery shows so far, from 0 to 1. */
  bloom: number;
  /** Below 1, it is dimmed. */
  strength: number;
  /** Whether it shows only its label. */
  isMuted?: boolean;
  badge?: Badge;
};

/** A frame with what the search knows at its step. */
export type Picture = Frame & {
  moment: Moment;
  area: Area;
  /** None where cells are too small to draw one by one. */
  tiles: ShownTile[];
  isFinished: boolean;
  /** Whether the board steps back for an overlay. */
  isQuiet: boolean;
  /** Whether one cell is marked as the current one. */
  hasCurrent: boolean;
  /** The routes on show, each with how much of it has appeared. */
  routes: { route: Route; share: number }[];
};

/** A puzzle's part of a frame. */
export type Art = {
  /** The phase at which a move's token arrives. */
  arrival(hop: Hop): number;
  /** The small text in a cell's top corner. */
  label(spot: Spot): string;
  /** The arrow of a move, clear of the cells' text. */
  arrow(pen: Pen, hop: Hop): Curve;
  /** Gives tiles their badges, and dims those that matter less. */
  annotate(picture: Picture): void;
  /** Links, routes, arrows and tokens: all that lies between the tiles and their text. */
  draw(pen: Pen, picture: Picture): void;
  drawLink(pen: Pen, link: PlacedLink): void;
};

/** A legend's sample of a mark: an SVG path in a 14 × 14 box, or a few characters. */
export type Swatch = {
  path?: string;
  text?: string;
  /** The colour of a small cell behind the text. */
  ground?: ColourName;
  fill?: ColourName;
  stroke?: ColourName;
  width?: number;
  isDashed?: boolean;
};

export type LegendEntry = { swatch: Swatch; words: Phrase };

/** Marks that the page adds to a board. At its own step it quietens the rest, and takes over the caption. */
export type Overlay = {
  step: number;
  caption: Phrase;
  legend: LegendEntry[];
  /** Gives tiles badges or their full strength. It runs after the puzzle's own. */
  annotate?(picture: Picture): void;
  /** Draws under the text, at every step. */
  draw(pen: Pen, picture: Picture): void;
};
