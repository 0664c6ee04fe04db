// A route: one unbroken line with numbered moves, which a token plays.

import type { Route } from "../engine/run.js";
import { type Hop, isLeap, type Spot } from "../engine/types.js";
import { type Curve, clamp, curveLength, ease, type Point, part, progress, reversed, trimmed } from "./geometry.js";
import { distancePoint } from "./labels.js";
import { portalArc } from "./layouts/board.js";
import { drawTaken, pointsHome, tracksOf, whereabouts } from "./moves.js";
import { circle, trace } from "./paths.js";
import { type Pen, SMALLEST_TILE } from "./pen.js";
import { drawToken } from "./token.js";
import type { Picture } from "./types.js";
import { centreOf, type Viewport } from "./viewport.js";

/** A route with more bends than this is drawn without its leaps, which would cover the board. */
const MAX_BENDS_WITH_LEAPS = 1000;
/** The most pieces of line in a frame. A longer route is thinned evenly. */
const MAX_PIECES = 6000;
/** Among cells too small for text, only a route of up to this many moves is numbered. */
const MAX_NUMBERED_FROM_AFAR = 12;
/** The share of the playing after which the token leaves. */
const ARRIVED = 0.93;

const lineWidth = (pen: Pen): number => Math.max(2.2, pen.unit * 0.062);

/** How long a move takes to play, against a plain one. */
export const weightOf = (hop: Hop): number => (isLeap(hop) ? 2.4 : 1);

/** How far each move has been played, from 0 to 1. */
export function playedShares({ opening }: Route, share: number): number[] {
  let left = progress(share, 0, ARRIVED) * opening.reduce((sum, hop) => sum + weightOf(hop), 0) + 1e-9;
  return opening.map((hop) => {
    const played = clamp(left / weightOf(hop), 0, 1);
    left -= weightOf(hop);
    return played;
  });
}

function touchesView({ width, height }: Viewport, a: Point, b: Point): boolean {
  const isBeside = Math.max(a.x, b.x) < 0 || Math.min(a.x, b.x) > width;
  return !isBeside && Math.max(a.y, b.y) >= 0 && Math.min(a.y, b.y) <= height;
}

/** A route too long to draw move by move, as a line through its bends. */
function drawLongRoute(pen: Pen, view: Viewport, route: Route, share: number): void {
  const leaps = new Path2D();
  // The index of the bend at which each visible walk ends.
  const walkEnds: number[] = [];
  const pointOf = (index: number): Point => centreOf(view, route.bend(index));
  for (let index = 1, previous = pointOf(0); index < route.bendCount * share; index++) {
    const point = pointOf(index);
    if (!route.bend(index).isLeap) {
      if (touchesView(view, previous, point)) walkEnds.push(index);
    } else if (route.bendCount <= MAX_BENDS_WITH_LEAPS) trace(portalArc(view, previous, point), leaps);
    previous = point;
  }

  const walks = new Path2D();
  const stride = Math.ceil(walkEnds.length / MAX_PIECES);
  for (const index of walkEnds.filter((_, n) => n % stride === 0)) {
    walks.moveTo(pointOf(index - 1).x, pointOf(index - 1).y);
    walks.lineTo(pointOf(index).x, pointOf(index).y);
  }
  const width = lineWidth(pen);
  pen.cased(leaps, pen.theme.route, width * 0.7);
  // Hairlines are many times cheaper, and a route this long is closer than a line's width to itself.
  const isFine = walkEnds.length > MAX_BENDS_WITH_LEAPS && pen.size < width;
  if (isFine) pen.stroke(walks, pen.theme.route, 1 / view.ratio);
  else pen.cased(walks, pen.theme.route, width);
}

/** Marks where a move ends: with its number, and with a ring where the cell's label needs the middle. */
function drawStop(pen: Pen, { layout, theme }: Picture, spot: Spot, number: number, growth: number): void {
  const { style } = layout;
  const slot = layout.slot(spot);
  const font = clamp(pen.size * 0.34, 9, 26 * pen.surface.textScale) * growth;
  pen.faded(style.centredLabels * growth, () => pen.ring(slot, theme.route, lineWidth(pen)));
  if (font > 2) pen.faded(style.distances, () => pen.pill(`${number}`, distancePoint(slot, style), theme.route, font));
}

/** The played part of a leg, stopping at the cells' edges where the layout keeps links out of them. */
function visiblePart({ layout }: Picture, track: Curve, along: number, isFirst: boolean, isLast: boolean): Curve {
  const { linkStart, parents } = layout.style;
  // In the layers, the two legs of a jump meet between cells.
  const margin = (isEnd: boolean): number => linkStart * (isEnd ? 1 : 1 - parents);
  return part(trimmed(track, margin(isFirst), margin(isLast)), 0, along);
}

function drawListedRoute(pen: Pen, picture: Picture, route: Route, share: number): void {
  const { theme, layout } = picture;
  const hops = [...route.opening, ...route.closing];
  const shares = playedShares(route, share);
  const width = lineWidth(pen);
  const isNumbered = pen.size >= SMALLEST_TILE * 1.5 || route.length <= MAX_NUMBERED_FROM_AFAR;
  const lines = { walks: new Path2D(), links: new Path2D() };
  const landings = new Path2D();
  const arrows: Curve[] = [];
  let token: (() => void) | undefined;

  if (isNumbered) drawStop(pen, picture, picture.run.summary.source, 0, Math.min(1, share * 20));
  hops.forEach((hop, n) => {
    const time = shares[n] ?? 1;
    drawTaken(pen, picture, hop, time);
    if (time === 0) return;
    const tracks = tracksOf(picture, hop);
    const [leg, pose] = whereabouts(pen, picture, hop, tracks, time);
    tracks.slice(0, leg + 1).forEach((track, index) => {
      const isLast = index === tracks.length - 1;
      const along = index < leg ? 1 : pose.along;
      trace(visiblePart(picture, track, along, index === 0, isLast), isLeap(hop) && isLast ? lines.links : lines.walks);
      if (index > 0 && layout.style.linkStart === 0) circle(track(0), width * 1.5, landings);
      if (index === 0 && along === 1 && curveLength(track) > 26 + pen.size * 0.5) arrows.push(track);
    });
    if (isNumbered) drawStop(pen, picture, hop.to, hop.distance, ease(progress(time, 0.9, 1)));
    const scale = pose.scale * (1 - progress(share, ARRIVED, 1));
    token = () => drawToken(pen, tracks[leg] as Curve, { ...pose, scale });
  });
  pen.cased(lines.links, theme.route, width * 0.7);
  pen.cased(lines.walks, theme.route, width);
  pen.fill(landings, theme.route);
  for (const track of arrows) pen.arrowhead(pointsHome(picture) ? reversed(track) : track, 0.55, theme.route, width);
  if (token) pen.last(token);
}

export function drawRoutes(pen: Pen, picture: Picture): void {
  for (const { route, share } of picture.routes) {
    if (route.closing.length > 0 && picture.board) drawLongRoute(pen, picture.board, route, share);
    else drawListedRoute(pen, picture, route, share);
  }
}
