// A route as one line.

import type { Route } from "../engine/run.js";
import { arc, type Curve, length, type Point } from "./geometry.js";
import { trace } from "./paths.js";
import type { Pen } from "./pen.js";

/** A route with more bends than this is drawn without its leaps, which would cover the board. */
const MAX_BENDS_WITH_LEAPS = 1000;
/** The most pieces of line in a frame. A longer route is thinned evenly. */
const MAX_PIECES = 6000;

/** The arc of a leap. It bows towards the middle of the view, and is the same in both directions. */
export function leapCurve({ view }: Pen, a: Point, b: Point): Curve {
  const side = (b.y - a.y) * (view.width - a.x - b.x) - (b.x - a.x) * (view.height - a.y - b.y);
  const sign = Math.abs(side) > 1 ? Math.sign(side) : Math.sign(b.x - a.x || b.y - a.y);
  return arc(a, b, sign * Math.max(length(a, b) * 0.16, view.size * 0.3));
}

function touchesView({ view }: Pen, a: Point, b: Point): boolean {
  const isBeside = Math.max(a.x, b.x) < 0 || Math.min(a.x, b.x) > view.width;
  return !isBeside && Math.max(a.y, b.y) >= 0 && Math.min(a.y, b.y) <= view.height;
}

export function drawRouteLine(pen: Pen, route: Route): void {
  const leaps = new Path2D();
  // The index of the bend at which each visible walk ends.
  const walkEnds: number[] = [];
  let previous = pen.at(route.bend(0));
  for (let index = 1; index < route.bendCount; index++) {
    const bend = route.bend(index);
    const point = pen.at(bend);
    if (!bend.isLeap && touchesView(pen, previous, point)) walkEnds.push(index);
    if (bend.isLeap && route.bendCount <= MAX_BENDS_WITH_LEAPS) trace(leapCurve(pen, previous, point), leaps);
    previous = point;
  }

  const walks = new Path2D();
  const stride = Math.ceil(walkEnds.length / MAX_PIECES);
  for (const index of walkEnds.filter((_, n) => n % stride === 0)) {
    const from = pen.at(route.bend(index - 1));
    const to = pen.at(route.bend(index));
    walks.moveTo(from.x, from.y);
    walks.lineTo(to.x, to.y);
  }
  const width = Math.max(2.5, pen.unit * 0.07);
  pen.cased(leaps, pen.theme.route, width * 0.75, width * 1.5);
  // Hairlines are many times cheaper, and a route this long is closer than a line's width to itself.
  if (walkEnds.length > MAX_BENDS_WITH_LEAPS && pen.size < width)
    pen.stroke(walks, pen.theme.route, 1 / pen.view.ratio);
  else pen.cased(walks, pen.theme.route, width);
}
