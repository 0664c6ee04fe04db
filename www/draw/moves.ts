// Moves: the lines from each cell to the one that found it, and the beat's own arrows and tokens.

import { isFound } from "../engine/cells.js";
import { type Hop, isLeap, type PlacedLink } from "../engine/types.js";
import { type Curve, ease, part, progress, reversed, trimmed } from "./geometry.js";
import { trace } from "./paths.js";
import { type Pen, SMALLEST_TILE } from "./pen.js";
import { type Flight, travelled } from "./timing.js";
import { drawToken, hopping, type Pose } from "./token.js";
import type { Picture } from "./types.js";

/** Below this cell size, the arrows of the tree would be a blur. */
const SMALLEST_TREE = 16;
/** The most jumps or teleports of one beat that get a token. */
const MAX_TOKENS = 24;
/** In a move with a jump, the times at which the roll ends and the jump begins. */
const ROLLED = 0.28;
const LEAVES = 0.32;

/** The width of a move's arrow. */
export const arrowWidth = (pen: Pen): number => Math.max(1.5, pen.unit * 0.038);

/** The jump or portal that a move takes. */
export const linkOf = ({ from, landed, to, via }: Hop): PlacedLink => ({
  from: landed.cell === to.cell ? from : landed,
  to,
  via,
});

/** A move's legs as the token travels them. */
export function tracksOf(picture: Picture, hop: Hop): Curve[] {
  const legs = picture.layout.legs(hop);
  return legs.map((leg, n) =>
    isLeap(hop) && n === legs.length - 1 ? picture.art.track(picture, linkOf(hop), leg) : leg,
  );
}

/** How far a move has come with its link, at a time in the whole move. */
const linkTime = (hop: Hop, time: number): number =>
  hop.landed.cell === hop.to.cell ? time : progress(time, LEAVES, 1);

/** The leg that a token is on at a time in its move, and its pose there. */
export function whereabouts(pen: Pen, { art }: Picture, hop: Hop, tracks: Curve[], time: number): [leg: number, Pose] {
  if (!isLeap(hop)) return [0, hopping(time)];
  if (tracks.length > 1 && time < LEAVES) return [0, hopping(progress(time, 0, ROLLED))];
  const leg = tracks.length - 1;
  return [leg, art.pose(linkOf(hop), tracks[leg] as Curve, linkTime(hop, time), pen)];
}

/** Draws the link that a move takes, if it takes one. */
export function drawTaken(pen: Pen, picture: Picture, hop: Hop, time = 1): void {
  const curve = isLeap(hop) && picture.layout.legs(hop).at(-1);
  if (curve) picture.art.drawLink(pen, picture, linkOf(hop), curve, linkTime(hop, time));
}

/** A leg, clear of the text in the cells at its ends. */
export function cleared(pen: Pen, { layout }: Picture, leg: Curve): Curve {
  return trimmed(leg, Math.max(layout.style.linkEnd, pen.size * 0.3) + 1);
}

/** In a search from the exit, routes and the tree point back along its moves: the way home. */
export const pointsHome = ({ run }: Picture): boolean => run.summary.outcome.kind === "measured";

/** Each found cell's discovery, with how much of it shows so far. */
function discoveries({ run, tiles, flights, phase }: Picture): [Hop, number][] {
  const shares = new Map(
    flights.filter(({ fresh }) => fresh).map((flight) => [flight.to.cell, travelled(flight, phase)]),
  );
  const found = tiles.filter(isFound);
  return run.discoveries(found.map(({ cell }) => cell)).map((hop) => [hop, shares.get(hop.to.cell) ?? 1]);
}

/** The layers' lines, which lie under the tiles. */
export function drawParents(pen: Pen, picture: Picture): void {
  const { linkEnd } = picture.layout.style;
  const lines = new Path2D();
  const shown = discoveries(picture).filter(([, share]) => share > 0);
  for (const [hop, share] of shown) {
    // A link is drawn as itself, after the roll that leads to it.
    const legs = picture.layout.legs(hop).slice(0, isLeap(hop) ? -1 : undefined);
    for (const leg of legs) trace(part(trimmed(leg, linkEnd, isLeap(hop) ? 0 : linkEnd), 0, ease(share)), lines);
  }
  pen.faded(0.5, () => pen.stroke(lines, pen.theme.muted, pen.size < SMALLEST_TILE ? 0.6 : 1.1));
  for (const [hop] of shown) drawTaken(pen, picture, hop);
}

/** The same as arrows, for `show="tree"`. */
export function drawTree(pen: Pen, picture: Picture): void {
  if (pen.size < SMALLEST_TREE) return;
  for (const [hop, share] of discoveries(picture)) {
    const [leg] = picture.layout.legs(hop);
    if (!leg || share < 1) continue;
    if (hop.landed.cell !== hop.to.cell) drawTaken(pen, picture, hop);
    const arrow = cleared(pen, picture, pointsHome(picture) ? reversed(leg) : leg);
    pen.faded(0.55, () => pen.stroke(trace(arrow), pen.theme.text, arrowWidth(pen) * 0.5));
    pen.arrowhead(arrow, 1, pen.theme.text, arrowWidth(pen) * 0.6);
  }
}

function drawArrow(pen: Pen, picture: Picture, flight: Flight): void {
  const { theme, phase, flights, art, layout } = picture;
  const legs = layout.legs(flight);
  const time = travelled(flight, phase);
  const share = ease(legs.length > 1 ? progress(time, 0, ROLLED) : time);
  const colour = flight.fresh ? theme.text : theme.muted;
  // The tree and the layers draw a discovery themselves, and a portal has its own line.
  const isDrawn = flight.fresh && (layout.style.parents > 0 || picture.show.includes("tree"));
  if (legs[0] && share > 0.05 && !isDrawn && !(isLeap(flight) && legs.length === 1)) {
    pen.arrow(part(cleared(pen, picture, legs[0]), 0, share), colour, arrowWidth(pen), flight.fresh ? 0 : 2);
  }
  if (flights.length === 1) pen.faded(time * 5, () => art.drawCost(pen, flight, legs, colour));
}

/** The beat's links and arrows. A layer has too many moves for arrows. */
export function drawMoves(pen: Pen, picture: Picture): void {
  const { flights, phase, grain } = picture;
  for (const flight of flights) {
    if (phase > flight.departs) drawTaken(pen, picture, flight, flight.fresh ? travelled(flight, phase) : 1);
  }
  if (grain !== "layer") for (const flight of flights) drawArrow(pen, picture, flight);
}

/** A move on its own has a token. Among several, only jumps and teleports do. */
export function drawTokens(pen: Pen, picture: Picture): void {
  const { flights, phase } = picture;
  const carried = flights.filter((flight) => flight.fresh && (flights.length === 1 || isLeap(flight)));
  for (const flight of carried.slice(0, MAX_TOKENS)) {
    const appearing = progress(phase, flight.departs, flight.departs + 0.05);
    const leaving = progress(phase, flight.arrives + 0.03, flight.arrives + 0.12);
    const tracks = tracksOf(picture, flight);
    const [leg, pose] = whereabouts(pen, picture, flight, tracks, travelled(flight, phase));
    drawToken(pen, tracks[leg] as Curve, { ...pose, scale: pose.scale * ease(appearing - leaving) });
  }
}
