// Marks that both puzzles use.

import type { Place } from "../engine/run.js";
import { arc, type Curve, length, type Point, part } from "./geometry.js";
import { circle, type Pen, polyline, trace } from "./pen.js";

/** A curve that leaves `margin` cells clear at each end, for the numbers written there. */
export function trimmed(pen: Pen, curve: Curve, margin: number): Curve {
  const share = Math.min(0.36, (pen.size * margin) / (length(curve(0), curve(1)) || 1));
  return part(curve, share, 1 - share);
}

/** The arc of a teleport. It bows towards the middle of the view, and is the same in both directions. */
export function leapCurve({ view }: Pen, a: Point, b: Point): Curve {
  const side = (b.y - a.y) * (view.width - a.x - b.x) - (b.x - a.x) * (view.height - a.y - b.y);
  const sign = Math.abs(side) > 1 ? Math.sign(side) : Math.sign(b.x - a.x || b.y - a.y);
  return arc(a, b, sign * Math.max(length(a, b) * 0.16, view.size * 0.3));
}

/** A route as one line: see `Scene::route_line`. */
export function drawRouteLine(pen: Pen, line: Uint32Array): void {
  const [walks, leaps] = [new Path2D(), new Path2D()];
  let previous: Point | undefined;
  for (let n = 0; n < line.length; n += 3) {
    const point = pen.at({ row: line[n] ?? 0, column: line[n + 1] ?? 0 });
    if (previous && !line[n + 2]) walks.lineTo(point.x, point.y);
    else walks.moveTo(point.x, point.y);
    if (previous && line[n + 2] && line.length < 3000) trace(leapCurve(pen, previous, point), leaps);
    previous = point;
  }
  const width = Math.max(2.5, pen.unit * 0.07);
  pen.cased(leaps, pen.theme.route, width * 0.75, width * 1.5);
  pen.cased(walks, pen.theme.route, width);
}

/** The flag on the last square or the exit. */
export function drawFlag(pen: Pen, place: Place): void {
  const [centre, unit] = [pen.at(place), Math.max(pen.unit, 30)];
  const shift = pen.size < 12 ? 0 : pen.size;
  const foot = { x: centre.x + shift * 0.42 - unit * 0.17, y: centre.y + shift * 0.38 };
  const up = (dx: number, dy: number): Point => ({ x: foot.x + dx * unit, y: foot.y - dy * unit });
  const flag = polyline([foot, up(0, 0.27), up(0.17, 0.2), up(0, 0.13)]);
  pen.cased(flag, pen.theme.route, unit * 0.03);
  pen.fill(flag, pen.theme.route);
}

/** The pips of each face, as places 0 to 8 on a three-by-three grid. */
const FACES = ["4", "26", "246", "0268", "02468", "023568"];

export function drawDie(pen: Pen, { x, y }: Point, roll: number, colour: string, turn = 0): void {
  const [side, face, pips] = [Math.max(12, pen.unit * 0.3), new Path2D(), new Path2D()];
  face.roundRect(-side / 2, -side / 2, side, side, side * 0.22);
  for (const pip of [...(FACES[roll - 1] ?? "")].map(Number)) {
    circle({ x: ((pip % 3) - 1) * side * 0.26, y: (Math.floor(pip / 3) - 1) * side * 0.26 }, side * 0.095, pips);
  }
  pen.context.save();
  pen.context.translate(x, y);
  pen.context.rotate(turn);
  pen.fill(face, pen.theme.background);
  pen.stroke(face, colour, Math.max(1.2, side * 0.08));
  pen.fill(pips, colour);
  pen.context.restore();
}
