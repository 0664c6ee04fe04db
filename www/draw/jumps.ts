// Ladders and snakes.

import type { Spot } from "../engine/run.js";
import { bent, type Curve, heading, length, part, toward } from "./geometry.js";
import { circle, type Pen, polyline, samples } from "./pen.js";

export type Jump = [from: Spot, to: Spot];

const isLadder = ([from, to]: Jump): boolean => to.cell > from.cell;
const girth = (pen: Pen): number => Math.max(pen.size, 14);

/** The way that a token takes along a jump, from centre to centre. */
export function jumpCurve(pen: Pen, jump: Jump): Curve {
  const [a, b] = [pen.at(jump[0]), pen.at(jump[1])];
  const bends = Math.min(12, Math.max(2, Math.round(length(a, b) / girth(pen) / 0.95)));
  if (isLadder(jump)) return bent(a, b, () => 0);
  // Along a row a snake hangs low, clear of the distances and of the rolls that arch above them.
  const sag = a.y === b.y ? Math.sign(a.x - b.x) * pen.size * 0.33 : 0;
  const sway = Math.min(girth(pen) * (sag ? 0.08 : 0.2), length(a, b) * 0.11);
  return bent(a, b, (t) => sway * Math.sin(Math.PI * bends * t) + sag * (1 - (2 * t - 1) ** 4));
}

/** A jump's curve, stopping short of the distance written at its end. */
function shortened(pen: Pen, jump: Jump): Curve {
  const curve = jumpCurve(pen, jump);
  return part(curve, 0, 1 - Math.min(0.3, (pen.size * 0.26) / length(curve(0), curve(1))));
}

function addLadder(pen: Pen, curve: Curve, rails: Path2D, rungs: Path2D): void {
  const [across, half] = [heading(curve, 0) + Math.PI / 2, girth(pen) * 0.115];
  for (const side of [half, -half])
    polyline(
      [0, 1].map((t) => toward(curve(t), across, side)),
      rails,
    );
  const count = Math.min(200, Math.max(3, Math.round(length(curve(0), curve(1)) / (half * 1.9))));
  for (let rung = 0.5; rung < count; rung++) {
    polyline(
      [half, -half].map((side) => toward(curve(rung / count), across, side)),
      rungs,
    );
  }
}

const bodyRadius = (pen: Pen, t: number): number => girth(pen) * (0.012 + 0.085 * (1 - t ** 2.4));

function addSnake(pen: Pen, curve: Curve, body: Path2D): void {
  const side = (turn: number) =>
    samples(curve).map((t) => toward(curve(t), heading(curve, t) + turn, bodyRadius(pen, t)));
  polyline([...side(-Math.PI / 2), ...side(Math.PI / 2).reverse()], body).closePath();
  const [{ x, y }, angle, size] = [curve(0), heading(curve, 0), girth(pen)];
  const neck = toward({ x, y }, angle, size * 0.19);
  body.moveTo(neck.x, neck.y);
  body.ellipse(x, y, size * 0.19, size * 0.14, angle, 0, Math.PI * 2);
}

function drawSnakeMarkings(pen: Pen, curve: Curve): void {
  const [head, facing, size] = [curve(0), heading(curve, 0) + Math.PI, girth(pen)];
  const [spots, eyes, pupils] = [new Path2D(), new Path2D(), new Path2D()];
  const gap = Math.max(0.005, (size * 0.2) / length(curve(0), curve(1)));
  for (let t = gap * 1.4; t < 0.92; t += gap) circle(curve(t), bodyRadius(pen, t) * 0.36, spots);
  pen.faded(0.55, () => pen.fill(spots, "#fff"));
  const fork = toward(head, facing, size * 0.27);
  const tongue = polyline([toward(head, facing, size * 0.18), fork]);
  for (const side of [-1, 1]) {
    const eye = toward(head, facing + side * 0.95, size * 0.085);
    circle(eye, size * 0.042, eyes);
    circle(toward(eye, facing, size * 0.01), size * 0.022, pupils);
    polyline([fork, toward(fork, facing + side * 0.6, size * 0.06)], tongue);
  }
  pen.stroke(tongue, pen.theme.snake, size * 0.022);
  pen.fill(eyes, "#fff");
  pen.fill(pupils, "#18202b");
}

/** Faint jumps share paths, so that they do not darken where they cross. */
export function drawJumps(pen: Pen, jumps: Jump[], isFaint: boolean): void {
  const [rails, rungs, bodies] = [new Path2D(), new Path2D(), new Path2D()];
  const { theme } = pen;
  const snakes: Curve[] = [];
  for (const jump of jumps.filter(([from, to]) => from.cell !== to.cell)) {
    const curve = shortened(pen, jump);
    if (isLadder(jump)) addLadder(pen, curve, rails, rungs);
    else snakes.push(curve);
  }
  for (const curve of snakes) addSnake(pen, curve, bodies);
  const width = Math.max(1.2, girth(pen) * 0.042);
  if (isFaint) {
    rails.addPath(rungs);
    pen.stroke(rails, theme.ladder, width * 0.8);
    pen.fill(bodies, theme.snake);
    return;
  }
  pen.stroke(rungs, theme.ladder, width * 0.75);
  pen.stroke(rails, theme.ladder, width);
  pen.faded(0.85, () => pen.stroke(bodies, theme.background, 2));
  pen.fill(bodies, theme.snake);
  for (const curve of snakes) drawSnakeMarkings(pen, curve);
}
