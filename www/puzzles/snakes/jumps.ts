// The ladders and the snakes. Their colours are `--ladder` and `--snake` in `www/styles/theme.css`.

import { arc, bent, type Curve, clamp, heading, length, type Point, part, span, toward } from "../../draw/geometry.js";
import { circle, polyline, samples } from "../../draw/paths.js";
import type { Pen } from "../../draw/pen.js";
import { DARK_INK, mixed } from "../../draw/theme.js";
import type { PlacedLink } from "../../engine/types.js";

const QUARTER_TURN = Math.PI / 2;
const WHITE = "#ffffffff";

/** The unit of a jump's thickness. */
const girth = (pen: Pen): number => Math.max(pen.size, 14);

/** The way that a token takes along a jump, from centre to centre. */
export function jumpCurve(pen: Pen, { from, to, via }: PlacedLink): Curve {
  const a = pen.at(from);
  const b = pen.at(to);
  // Along a row a jump lies low, clear of the distances.
  const isLevel = from.row === to.row;
  if (via === "ladder") return isLevel ? arc(pen.at(from, 0, 0.35), pen.at(to, 0, 0.35)) : arc(a, b);
  const bends = clamp(Math.round(length(a, b) / girth(pen) / 0.95), 2, 12);
  const sag = isLevel ? Math.sign(a.x - b.x) * pen.size * 0.38 : 0;
  const sway = Math.min(girth(pen) * (sag ? 0.05 : 0.2), length(a, b) * 0.11);
  return bent(a, b, (t) => sway * Math.sin(Math.PI * bends * t) + sag * (1 - (2 * t - 1) ** 6));
}

/** A jump's curve, stopping short of the distance written at its end. */
function shortened(pen: Pen, jump: PlacedLink): Curve {
  const curve = jumpCurve(pen, jump);
  return part(curve, 0, 1 - Math.min(0.3, (pen.size * 0.26) / span(curve)));
}

function drawLadder(pen: Pen, curve: Curve): void {
  const half = girth(pen) * 0.115;
  const beside = (t: number, side: number): Point => toward(curve(t), heading(curve, 0) + QUARTER_TURN, side * half);
  const ladder = new Path2D();
  for (const side of [-1, 1]) polyline([beside(0, side), beside(1, side)], ladder);
  const rungs = clamp(Math.round(span(curve) / (half * 1.9)), 3, 200);
  for (let rung = 0.5; rung < rungs; rung++) polyline([beside(rung / rungs, -1), beside(rung / rungs, 1)], ladder);
  const width = Math.max(1.2, girth(pen) * 0.042);
  pen.stroke(ladder, pen.theme.background, width + 1.5);
  pen.stroke(ladder, pen.theme.ladder, width);
}

function drawSnake(pen: Pen, curve: Curve): void {
  const { snake, background } = pen.theme;
  const size = girth(pen);
  const radius = (t: number): number => size * (0.012 + 0.078 * (1 - t ** 2.4));
  const flank = (turn: number): Point[] =>
    samples(curve).map((t) => toward(curve(t), heading(curve, t) + turn, radius(t)));
  const body = polyline([...flank(-QUARTER_TURN), ...flank(QUARTER_TURN).reverse()]);
  const head = curve(0);
  const neck = toward(head, heading(curve, 0), size * 0.19);
  body.moveTo(neck.x, neck.y);
  body.ellipse(head.x, head.y, size * 0.19, size * 0.14, heading(curve, 0), 0, Math.PI * 2);
  pen.stroke(body, background, 2);
  pen.fill(body, snake);

  const spots = new Path2D();
  const gap = Math.max(0.005, (size * 0.2) / span(curve));
  for (let t = gap * 1.4; t < 0.92; t += gap) circle(curve(t), radius(t) * 0.38, spots);
  pen.fill(spots, mixed(snake, WHITE, 0.6));
  drawFace(pen, head, heading(curve, 0) + Math.PI);
}

function drawFace(pen: Pen, head: Point, facing: number): void {
  const size = girth(pen);
  const fork = toward(head, facing, size * 0.27);
  const tongue = polyline([toward(head, facing, size * 0.18), fork]);
  for (const side of [-1, 1]) {
    const eye = toward(head, facing + side * 0.95, size * 0.085);
    pen.fill(circle(eye, size * 0.042), WHITE);
    pen.fill(circle(toward(eye, facing, size * 0.01), size * 0.022), DARK_INK);
    polyline([fork, toward(fork, facing + side * 0.6, size * 0.06)], tongue);
  }
  pen.stroke(tongue, pen.theme.snake, size * 0.022);
}

/** Snakes lie over ladders. A jump to its own square is no jump, and is not drawn. */
export function drawJumps(pen: Pen, jumps: PlacedLink[]): void {
  for (const jump of jumps) if (jump.via === "ladder") drawLadder(pen, shortened(pen, jump));
  for (const jump of jumps) if (jump.via === "snake") drawSnake(pen, shortened(pen, jump));
}
