// Plain shapes on a canvas, in CSS pixels.

import type { Place } from "../engine/types.js";
import { type Curve, clamp, heading, type Point, toward } from "./geometry.js";
import { circle, polyline, trace } from "./paths.js";
import type { Theme } from "./theme.js";
import { centreOf, type Viewport } from "./viewport.js";

/** Below this size, a cell is too small to outline. */
export const SMALLEST_TILE = 12;
/** How much wider than its line a casing is. */
const CASING = 2.5;

export class Pen {
  /** A cell's side. */
  readonly size: number;
  /** The unit for marks that must stay visible however small the cells are. */
  readonly unit: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
    readonly theme: Theme,
  ) {
    this.size = view.size;
    this.unit = clamp(view.size, 20, 76 * view.textScale);
  }

  /** A cell's centre, or a point that is some share of a cell to the right of it and below. */
  at(place: Place, right = 0, down = 0): Point {
    return centreOf(this.view, { row: place.row + down, column: place.column + right });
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

  /** The margin of background that lets a line of some width read over anything. */
  casing(path: Path2D, width: number): void {
    this.faded(0.85, () => this.stroke(path, this.theme.background, width + CASING));
  }

  /** A stroke on its casing. */
  cased(path: Path2D, colour: string, width: number, dash = 0): void {
    this.casing(path, width);
    this.stroke(path, colour, width, dash);
  }

  /** A cell's rounded outline, `inset` pixels inside its tile. */
  tile(place: Place, inset = 0): Path2D {
    const { left, top, ratio, size } = this.view;
    const snap = (value: number): number => Math.round(value * ratio) / ratio;
    const gap = snap(clamp(size * 0.03, 0.5, 2));
    const x = snap(left + place.column * size) + gap + inset;
    const y = snap(top + place.row * size) + gap + inset;
    const side = Math.max(0, snap(size) - Math.max(snap(gap * 1.5), 1 / ratio) - inset * 2);
    const path = new Path2D();
    path.roundRect(x, y, side, side, Math.max(0, Math.min(size * 0.13, 9) - inset));
    return path;
  }

  /** Marks a cell with its outline, or with a circle around it if it is too small to have one. */
  ring(place: Place, colour: string, width: number, dash = 0): void {
    if (this.size < SMALLEST_TILE) this.cased(circle(this.at(place), 6), colour, 2);
    else this.stroke(this.tile(place, -0.5), colour, Math.min(width, this.size * 0.1), dash);
  }

  arrow(curve: Curve, colour: string, width: number, dash = 0): void {
    const tip = curve(1);
    const barb = (turn: number): Point => toward(tip, heading(curve, 1) + turn, width * 3);
    const head = polyline([barb(2.6), tip, barb(-2.6)]);
    this.casing(head, width);
    this.cased(trace(curve), colour, width, dash);
    this.stroke(head, colour, width);
  }

  font(size: number, weight: number): void {
    this.context.font = `${weight} ${size}px ${this.theme.font}`;
  }

  /** Text, with a halo of the colour behind it so that no line shows through. */
  text(text: string, { x, y }: Point, colour: string, halo?: string): void {
    const { context } = this;
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = clamp(this.size * 0.085, 2, 6);
      context.strokeText(text, x, y);
    }
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }

  /** A few characters on a pill. */
  pill(text: string, centre: Point, colour: string, size: number): void {
    this.font(size, 700);
    const height = size * 1.4;
    const width = Math.max(height, this.context.measureText(text).width + size * 0.6);
    const path = new Path2D();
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
