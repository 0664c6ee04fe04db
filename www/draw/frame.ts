// One frame: a pure function of board, step, phase, viewport and theme.

import type { Area, Hop, Moment, Place, Run, Spot } from "../engine/run.js";
import { drawLabels, drawRaster, drawTiles, readTiles, type Tile, windowNumbers } from "./cells.js";
import { ease, progress } from "./geometry.js";
import { maze } from "./maze.js";
import { Pen } from "./pen.js";
import { snakes } from "./snakes.js";
import type { Theme } from "./theme.js";
import type { Viewport } from "./viewport.js";

/** An edit under way. */
export type Preview =
  { kind: "link"; from: Spot; to: Spot } | { kind: "exit"; to: Spot } | { kind: "build" | "erase"; places: Place[] };

/** The steps after `since` and up to `step`, which are shown together. */
export type Beat = { run: Run; since: number; step: number };

export type Frame = Beat & {
  /** How far the beat's animation has come, from 0 to 1. */
  phase: number;
  view: Viewport;
  theme: Theme;
  selected?: Spot;
  preview?: Preview;
  /** Takes the place of the finish's own proof. */
  overlay?: (pen: Pen, frame: Frame) => void;
};

/** A frame with what the search knows at its step. */
export type Scene = Frame & { moment: Moment; hops: Hop[]; tiles: Tile[]; isFinished: boolean; window: Area };

/** What differs between the puzzles. */
export type Art = {
  /** The phase at which a move's token arrives. */
  arrival(hop: Hop): number;
  label(spot: Spot): string;
  /** The cells that matter, if the others should be dimmed. */
  focus?(scene: Scene): number[] | undefined;
  /** Links and routes, under the text. */
  drawBelow(pen: Pen, scene: Scene): void;
  /** Badges and tokens, over it. */
  drawAbove(pen: Pen, scene: Scene): void;
  drawLink(pen: Pen, from: Spot, to: Spot): void;
};

export const ART = { snakes, maze } satisfies Record<string, Art>;

export function drawFrame(context: CanvasRenderingContext2D, frame: Frame): void {
  const { run, since, step, phase, view, theme } = frame;
  const [pen, art] = [new Pen(context, view, theme), ART[run.facts.puzzle]];
  context.setTransform(view.ratio, 0, 0, view.ratio, 0, 0);
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  context.clearRect(0, 0, view.width, view.height);
  context.fillStyle = theme.background;
  context.fillRect(0, 0, view.width, view.height);

  const detail = progress(view.size, 9, 14);
  const isFinished = step === run.facts.stepCount;
  const hops = detail > 0 || step - since < 8 ? run.hops(since, step) : [];
  // With no tokens to carry it, a beat shows its steps one after another.
  const shown = hops.length > 0 || isFinished ? step : Math.ceil(since + (step - since) * phase);
  const heat = isFinished && run.facts.puzzle === "maze" && !frame.overlay ? Math.max(1, ease(phase) * 256) : 0;
  const look = { step: shown, heat, detail };
  const window = windowNumbers(run.facts, view);
  const tiles = detail > 0 ? readTiles(frame, look) : [];
  const scene: Scene = { ...frame, step: shown, moment: run.moment(shown), hops, tiles, isFinished, window };
  const arriving = new Map(hops.filter((hop) => hop.fresh).map((hop) => [hop.to.cell, art.arrival(hop)]));
  const focus = art.focus?.(scene);
  for (const tile of tiles) {
    if (focus && !focus.includes(tile.cell)) tile.strength = 0.36;
    const arrival = arriving.get(tile.cell);
    if (arrival !== undefined) tile.bloom = ease(progress(phase, arrival - 0.04, 1));
  }

  if (detail < 1) drawRaster(pen, frame, look);
  pen.faded(detail, () => drawTiles(pen, tiles));
  const { current, layerEnd, head } = scene.moment;
  const isLayer = head === layerEnd && run.spansCells(since, shown);
  if (current && !isFinished && !isLayer && (detail > 0 || step - since < 8)) {
    pen.ring(current, theme.text, Math.max(2.5, pen.unit * 0.065));
  } else {
    scene.moment.candidates = [];
  }
  art.drawBelow(pen, scene);
  if (isFinished) frame.overlay?.(pen, frame);
  drawEditing(pen, frame, art);
  drawLabels(pen, tiles, art);
  art.drawAbove(pen, scene);
}

function drawEditing(pen: Pen, { selected, preview, theme }: Frame, art: Art): void {
  if (preview?.kind === "link") pen.faded(0.8, () => art.drawLink(pen, preview.from, preview.to));
  if (preview && "to" in preview) pen.ring(preview.to, theme.route, 3, 4);
  if (preview && "places" in preview) {
    const [path, side] = [new Path2D(), Math.max(pen.size, 2)];
    for (const { x, y } of preview.places.map((place) => pen.at(place)))
      path.rect(x - side / 2, y - side / 2, side, side);
    pen.faded(0.8, () => pen.fill(path, preview.kind === "build" ? theme.wall : theme.unseen));
  }
  if (selected && pen.size >= 12) pen.cased(pen.tile(selected, -1), theme.route, 3);
  else if (selected) pen.ring(selected, theme.route, 3);
}
