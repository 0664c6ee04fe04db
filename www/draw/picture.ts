// Gathers what a frame shows from the search.

import { readTiles, type Tile } from "../engine/cells.js";
import type { Look } from "../engine/types.js";
import { ease, progress } from "./geometry.js";
import { HEAT, mixed, packed, unpacked } from "./theme.js";
import type { Frame, Picture, ShownTile } from "./types.js";
import { areaOf, type Viewport } from "./viewport.js";

/** The strength of a cell that is not part of what the frame is about. */
export const DIMMED = 0.4;
/** From afar, a current cell is marked only if its beat has fewer steps than this. */
const BRIEF_BEAT = 8;
/** Past this many portals, their dots shrink to a pixel. */
const MANY_DOTS = 5000;

/** How far the image of small cells has given way to tiles, from 0 to 1. */
export const detailOf = (view: Viewport): number => progress(view.size, 9, 14);

export function lookOf({ run, step, phase, theme, view, overlay }: Frame): Look {
  const { outcome, stepCount, linkCount } = run.summary;
  const isHeatMap = step === stepCount && outcome.kind === "measured" && overlay?.step !== step;
  const remoteness = 1 - detailOf(view);
  return {
    step,
    heat: isHeatMap ? Math.max(1, ease(phase) * 256) : 0,
    unseen: packed(theme.unseen),
    wall: packed(theme.wall),
    // A frontier too thin for an outline takes the outline's darkness, and leaves a glow that shows its direction.
    frontier: packed(mixed(theme.frontier, theme.snake, 0.45 * remoteness)),
    trail: packed(mixed(theme.expanded, theme.frontier, 0.5 * remoteness)),
    expanded: packed(theme.expanded),
    ramp: HEAT.map(packed),
    dot: packed(mixed(theme.portal, theme.unseen, 0.3)),
    dotSide: linkCount > MANY_DOTS ? 1 : Math.ceil(Math.min(2 * view.ratio, 2 / view.size)),
  };
}

/** The tile of a start that is off the board. */
function offBoardTile(frame: Frame, look: Look): Tile[] {
  const { source, rows } = frame.run.summary;
  if (source.row < rows) return [];
  const { state } = frame.run.inspect(source.cell, frame.step);
  const colour = state === "frontier" ? look.frontier : look.expanded;
  return [{ ...source, state, colour, distance: 0, link: 0, linkCount: 0, via: "walk" }];
}

function tilesOf(frame: Frame): ShownTile[] {
  const { run, view, art, hops, found, phase, theme } = frame;
  if (detailOf(view) === 0) return [];
  const look = lookOf(frame);
  const arriving = new Map(hops.filter((hop) => hop.fresh).map((hop) => [hop.to.cell, art.arrival(hop)]));
  const foundAhead = new Map(found.map((hop) => [hop.to.cell, hop.distance]));
  const strength = frame.overlay?.step === frame.step ? DIMMED : 1;
  const tiles = [...readTiles(run, look, areaOf(run.summary, view)), ...offBoardTile(frame, look)];
  // Thousands of tiles share a few colours.
  const fills = new Map<number, string>();
  return tiles.map((tile) => {
    const fill = fills.get(tile.colour) ?? unpacked(tile.colour);
    fills.set(tile.colour, fill);
    const arrival = arriving.get(tile.cell);
    const bloom = arrival === undefined ? 1 : ease(progress(phase, arrival - 0.04, 1));
    const shown: ShownTile = Object.assign(tile, { fill, bloom, strength });
    const distance = foundAhead.get(tile.cell);
    return distance === undefined ? shown : { ...shown, state: "frontier", fill: theme.frontier, distance };
  });
}

/** The author's routes, and the selected cell's or else the one that proves the answer. */
function routesOf({ run, step, phase, selected, highlight, overlay }: Frame): Picture["routes"] {
  const { stepCount, outcome, target } = run.summary;
  const selection = selected && run.route(selected.cell, step);
  const isProof = step === stepCount && outcome.kind === "solved" && !selection && overlay?.step !== step;
  const proof = isProof ? run.route(target.cell) : undefined;
  const highlighted = highlight.routes.filter((cell) => run.hasCell(cell)).map((cell) => run.route(cell));
  const whole = [...highlighted, selection].flatMap((route) => (route ? [{ route, share: 1 }] : []));
  return proof ? [...whole, { route: proof, share: phase }] : whole;
}

export function pictureOf(beatFrame: Frame): Picture {
  const { run, since, phase, view, grain } = beatFrame;
  const isFinished = beatFrame.step === run.summary.stepCount;
  const isFollowable = detailOf(view) > 0 || beatFrame.step - since < BRIEF_BEAT;
  const isQuiet = beatFrame.overlay?.step === beatFrame.step;
  const hops = isFollowable && !isQuiet ? beatFrame.hops : [];
  // With no tokens to carry it, a beat shows its steps one after another.
  const step = hops.length > 0 || isFinished ? beatFrame.step : Math.ceil(since + (beatFrame.step - since) * phase);
  const frame = { ...beatFrame, step, hops };
  const picture: Picture = {
    ...frame,
    moment: run.moment(step),
    area: areaOf(run.summary, view),
    tiles: tilesOf(frame),
    isFinished,
    isQuiet,
    hasCurrent: isFollowable && grain !== "layer" && !isFinished && !isQuiet,
    routes: routesOf(frame),
  };
  frame.art.annotate(picture);
  frame.overlay?.annotate?.(picture);
  return picture;
}
