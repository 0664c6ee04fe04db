// The ladders and the snakes. Their colours are `--ladder` and `--snake` in `www/styles/theme.css`.

import { type Curve, clamp, curveLength, ease, heading, type Point, progress, toward } from "../../draw/geometry.js";
import { circle, polyline, samples } from "../../draw/paths.js";
import type { Pen } from "../../draw/pen.js";
import { DARK_INK, mixed, WHITE } from "../../draw/theme.js";
import type { Pose } from "../../draw/token.js";

const QUARTER_TURN = Math.PI / 2;
/** A ladder's half width, and the space between its rungs, in girths. */
const RAIL = 0.115;
const RUNG = 0.24;
/** On a long ladder the token takes several rungs at a time. */
const MAX_PULLS = 7;
/** The times in a slide at which the snake has swallowed the token, and lets it out. */
const SWALLOWED = 0.2;
const RELEASED = 0.86;

/** A curve with a snake's bends in it. */
export function wavy(curve: Curve, girth: number): Curve {
  const whole = curveLength(curve);
  const bends = clamp(Math.round(whole / girth / 0.95), 2, 12);
  const sway = Math.min(girth * 0.17, whole * 0.07);
  return (t) => toward(curve(t), heading(curve, t) - QUARTER_TURN, sway * Math.sin(Math.PI * bends * t));
}

export function drawLadder(pen: Pen, curve: Curve, girth: number): void {
  const beside = (t: number, side: number): Point =>
    toward(curve(t), heading(curve, t) + QUARTER_TURN, side * girth * RAIL);
  const rails = new Path2D();
  const along = samples(curve);
  for (const side of [-1, 1])
    polyline(
      along.map((t) => beside(t, side)),
      rails,
    );
  const rungs = new Path2D();
  const count = clamp(Math.round(curveLength(curve) / (girth * RUNG)), 3, 200);
  for (let rung = 0.5; rung < count; rung++) polyline([beside(rung / count, -1), beside(rung / count, 1)], rungs);
  const width = Math.max(1.2, girth * 0.044);
  pen.faded(0.6, () => pen.stroke(rails, pen.theme.background, width + 1.5));
  pen.stroke(rungs, pen.theme.ladder, width * 0.75);
  pen.stroke(rails, pen.theme.ladder, width);
}

/** Rung by rung: a pull, then a rest, with one side and then the other. */
export function climbing(track: Curve, time: number, pen: Pen): Pose {
  const pulls = clamp(Math.round(curveLength(track) / (pen.unit * RUNG * 2)), 2, MAX_PULLS);
  const pull = Math.floor(time * pulls);
  const effort = ease(progress(time * pulls - pull, 0, 0.7));
  const stride = Math.sin(time * pulls * Math.PI);
  return {
    along: (pull + effort) / pulls,
    scale: 1,
    stretch: 1 + 0.14 * Math.sin(effort * Math.PI),
    tilt: stride * 0.2,
    stride,
  };
}

/** How far down the snake its meal is. It gathers speed. */
const mealAt = (time: number): number => ease(progress(time, SWALLOWED, RELEASED) ** 1.3);

/** The token shrinks into the mouth, is unseen on the way, and pops out of the tail. */
export function sliding(time: number): Pose {
  const gulped = ease(progress(time, 0.04, SWALLOWED));
  const out = progress(time, RELEASED - 0.04, 1);
  const scale = 1 - gulped + out + 0.35 * Math.sin(out * Math.PI);
  return { along: mealAt(time), scale, tilt: (gulped + out) * 2 * Math.PI };
}

/** While it takes a token, its jaws open and then a bulge runs down it. */
export function drawSnake(pen: Pen, curve: Curve, girth: number, time = 1): void {
  const { snake, background } = pen.theme;
  const whole = curveLength(curve);
  const gape = Math.sin(progress(time, 0, SWALLOWED * 1.3) * Math.PI);
  const fullness = Math.min(progress(time, 0.1, SWALLOWED), 1 - progress(time, RELEASED - 0.04, RELEASED + 0.04));
  const bulge = (t: number): number => fullness * Math.exp(-((((t - mealAt(time)) * whole) / (girth * 0.2)) ** 2));
  const radius = (t: number): number => girth * (0.012 + 0.072 * (1 - t ** 2.4) + 0.15 * bulge(t));
  const spine = samples(curve).map((t) => ({ point: curve(t), angle: heading(curve, t), radius: radius(t) }));
  const flank = (turn: number): Point[] => spine.map(({ point, angle, radius }) => toward(point, angle + turn, radius));
  const body = polyline([...flank(-QUARTER_TURN), ...flank(QUARTER_TURN).reverse()]);
  pen.faded(0.7, () => pen.stroke(body, background, 2));
  // One shape, so that a faded snake is no darker at the neck.
  const headSize = girth * (1 + gape * 0.9);
  const facing = heading(curve, 0) + Math.PI;
  const head = new Path2D();
  head.ellipse(curve(0).x, curve(0).y, headSize * 0.19, headSize * 0.145, facing, 0, Math.PI * 2);
  body.addPath(head);
  pen.fill(body, snake);

  const spots = new Path2D();
  const gap = Math.max(0.005, (girth * 0.2) / whole);
  for (let t = gap * 1.4; t < 0.92; t += gap) circle(curve(t), radius(t) * 0.38, spots);
  pen.fill(spots, mixed(snake, WHITE, 0.6));
  pen.placed(curve(0), facing, () => drawFace(pen, headSize, gape));
}

/** A face at the origin, looking right. */
function drawFace(pen: Pen, size: number, gape: number): void {
  const { snake } = pen.theme;
  const at = (ahead: number, aside: number): Point => ({ x: ahead * size, y: aside * size });
  const mouth = new Path2D();
  mouth.ellipse(size * 0.04, 0, size * 0.13 * gape, size * 0.11 * gape, 0, 0, Math.PI * 2);
  pen.fill(mouth, mixed(snake, DARK_INK, 0.7));
  const tongue = polyline([at(0.18, 0), at(0.27, 0)]);
  for (const side of [-1, 1]) {
    const eye = at(0.05 - gape * 0.15, side * (0.07 + gape * 0.03));
    pen.fill(circle(eye, size * 0.044), WHITE);
    pen.fill(circle(toward(eye, 0, size * 0.012), size * 0.023), DARK_INK);
    polyline([at(0.27, 0), at(0.32, side * 0.035)], tongue);
  }
  pen.stroke(tongue, snake, size * 0.022);
}
