// Plain shapes on a canvas, in CSS pixels.

import type { Place } from "../engine/run.js";
import { type Curve, clamp, heading, length, type Point, toward } from "./geometry.js";
import type { Theme } from "./theme.js";
import { centreOf, type Viewport } from "./viewport.js";

export class Pen {
  readonly size: number;
  /** The unit for marks that must stay visible however small the cells are. */
  readonly unit: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
    readonly theme: Theme,
  ) {
    this.size = view.size;
    this.unit = clamp(view.size, 20, 76);
  }

  at(place: Place): Point {
    return centreOf(this.view, place);
  }

  /** Draws at reduced strength, or not at all. */
  faded(alpha: number, draw: () => void): void {
    if (alpha <= 0) return;
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * Math.min(1, alpha);
    draw();
    this.context.globalAlpha = before;
  }

  fill(path: Path2D, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  stroke(path: Path2D, colour: string, width: number, dash = 0): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash ? [dash, dash + width] : []);
    context.stroke(path);
    context.setLineDash([]);
  }

  /** A stroke with a margin of background, so that it reads over anything. */
  cased(path: Path2D, colour: string, width: number, dash = 0): void {
    this.faded(0.85, () => this.stroke(path, this.theme.background, width + 2.5));
    this.stroke(path, colour, width, dash);
  }

  /** A cell's rounded outline, `inset` pixels inside its tile. */
  tile(place: Place, inset = 0): Path2D {
    const path = new Path2D();
    const { left, top, ratio } = this.view;
    const snap = (value: number): number => Math.round(value * ratio) / ratio;
    const gap = snap(clamp(this.size * 0.03, 0.5, 2));
    const [x, y] = [snap(left + place.column * this.size), snap(top + place.row * this.size)];
    const side = Math.max(0, snap(this.size) - Math.max(snap(gap * 1.5), 1 / ratio) - inset * 2);
    path.roundRect(x + gap + inset, y + gap + inset, side, side, Math.max(0, Math.min(this.size * 0.13, 9) - inset));
    return path;
  }

  /** Marks a cell with its outline, or with a circle around it if it is too small to have one. */
  ring(place: Place, colour: string, width: number, dash = 0): void {
    if (this.size < 12) this.cased(circle(this.at(place), 6), colour, 2);
    else this.stroke(this.tile(place, width / 2 - 1), colour, width, dash);
  }

  arrow(curve: Curve, colour: string, width: number, dash = 0): void {
    const [tip, angle] = [curve(1), heading(curve, 1)];
    const head = polyline([toward(tip, angle + 2.6, width * 3.2), tip, toward(tip, angle - 2.6, width * 3.2)]);
    this.faded(0.85, () => this.stroke(head, this.theme.background, width + 2.5));
    this.cased(trace(curve), colour, width, dash);
    this.stroke(head, colour, width);
  }

  font(size: number, weight: number): void {
    this.context.font = `${weight} ${size}px ${this.theme.font}`;
  }

  text(text: string, { x, y }: Point, colour: string, halo?: string): void {
    const { context } = this;
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = clamp(this.size * 0.075, 2, 5);
      context.strokeText(text, x, y);
    }
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }

  /** A few characters on a pill. */
  badge(text: string, centre: Point, colour: string, size: number): void {
    this.font(size, 700);
    const [height, path] = [size * 1.4, new Path2D()];
    const width = Math.max(height, this.context.measureText(text).width + size * 0.6);
    path.roundRect(centre.x - width / 2, centre.y - height / 2, width, height, height / 2);
    this.stroke(path, this.theme.background, 2);
    this.fill(path, colour);
    this.text(text, { x: centre.x, y: centre.y + size * 0.05 }, this.theme.background);
  }

  /** The piece that makes a move. */
  token(centre: Point, scale: number): void {
    const radius = this.unit * 0.2 * scale;
    if (radius <= 0) return;
    this.faded(0.25, () => this.fill(circle({ x: centre.x, y: centre.y + radius * 0.3 }, radius * 1.3), "#000"));
    this.fill(circle(centre, radius * 1.25), "#fff");
    this.fill(circle(centre, radius), this.theme.route);
  }
}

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
  const count = Math.ceil(clamp(length(curve(0), curve(1)) / 5, 16, 160));
  return Array.from({ length: count + 1 }, (_, n) => n / count);
}

export const trace = (curve: Curve, path = new Path2D()): Path2D => polyline(samples(curve).map(curve), path);
