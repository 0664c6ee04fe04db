// Points, curves and easing.

export type Point = { x: number; y: number };

/** A curve from `t` = 0 to 1. */
export type Curve = (t: number) => Point;

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** How far `value` has come from `start` to `end`, from 0 to 1. */
export const progress = (value: number, start: number, end: number): number =>
  clamp((value - start) / (end - start), 0, 1);

export const ease = (t: number): number => t * t * (3 - 2 * t);

export const length = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

/** The distance between a curve's two ends. */
export const span = (curve: Curve): number => length(curve(0), curve(1)) || 1;

/** The line from `a` to `b`, pushed sideways by `offset(t)` pixels. */
export function bent(a: Point, b: Point, offset: (t: number) => number): Curve {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const distance = length(a, b) || 1;
  return (t) => {
    const side = offset(t) / distance;
    return { x: a.x + dx * t + dy * side, y: a.y + dy * t - dx * side };
  };
}

/** An arc whose middle stands `height` pixels to the left of the way from `a` to `b`. */
export const arc = (a: Point, b: Point, height = 0): Curve => bent(a, b, (t) => 4 * height * t * (1 - t));

/** The part of a curve between two of its points. */
export function part(curve: Curve, start: number, end: number): Curve {
  return (t) => curve(start + (end - start) * t);
}

/** The direction of a curve, in radians. */
export function heading(curve: Curve, t: number): number {
  const before = curve(t - 0.002);
  const after = curve(t + 0.002);
  return Math.atan2(after.y - before.y, after.x - before.x);
}

export const toward = ({ x, y }: Point, angle: number, distance: number): Point => ({
  x: x + Math.cos(angle) * distance,
  y: y + Math.sin(angle) * distance,
});
