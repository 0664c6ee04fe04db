// Shapes as paths. Each adds to a path if it is given one.

import { type Curve, clamp, curveLength, type Point } from "./geometry.js";

export function circle({ x, y }: Point, radius: number, path = new Path2D()): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, Math.PI * 2);
  return path;
}

export function polyline(points: Point[], path = new Path2D()): Path2D {
  points.forEach(({ x, y }, n) => {
    if (n === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  });
  return path;
}

/** Enough values of `t` to draw a curve smoothly. */
export function samples(curve: Curve): number[] {
  const count = Math.ceil(clamp(curveLength(curve) / 4, 4, 160));
  return Array.from({ length: count + 1 }, (_, n) => n / count);
}

export const trace = (curve: Curve, path = new Path2D()): Path2D => polyline(samples(curve).map(curve), path);
