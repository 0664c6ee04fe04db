// The canvas, and the camera that looks at the board through it.

import { h } from "../dom.js";
import { clamp, type Point } from "../draw/geometry.js";
import {
  type Camera,
  centreOf,
  fittedSize,
  LARGEST_CELL,
  type Size,
  type Surface,
  type Viewport,
  viewportOf,
  WHOLE_BOARD,
} from "../draw/viewport.js";
import type { Place } from "../engine/run.js";

export class Stage {
  readonly canvas = h("canvas", { part: "board", tabindex: "0", role: "application" });
  #board: Size = { rows: 1, columns: 1 };
  #camera: Camera = WHOLE_BOARD;

  constructor(private readonly changed: () => void) {}

  get isZoomed(): boolean {
    return this.#camera.zoom > 1;
  }

  get surface(): Surface {
    const { clientWidth: width, clientHeight: height } = this.canvas.parentElement ?? this.canvas;
    // A slide deck may magnify the widget with a transform.
    const scale = clamp(Math.round((this.#bounds.width / width) * 8) / 8 || 1, 1, 3);
    return { width, height, ratio: devicePixelRatio * scale };
  }

  get view(): Viewport {
    return viewportOf(this.#board, this.surface, this.#camera);
  }

  get #bounds(): DOMRect {
    return (this.canvas.parentElement ?? this.canvas).getBoundingClientRect();
  }

  /** Keeps the camera unless the board's size has changed. Returns whether it has. */
  setBoard({ rows, columns }: Size): boolean {
    const isResized = rows !== this.#board.rows || columns !== this.#board.columns;
    if (isResized) [this.#board, this.#camera] = [{ rows, columns }, WHOLE_BOARD];
    return isResized;
  }

  /** A context with one pixel for each device pixel of a view. */
  contextFor({ width, height, ratio }: Surface): CanvasRenderingContext2D {
    const { canvas } = this;
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    Object.assign(canvas.style, { width: `${across / ratio}px`, height: `${down / ratio}px` });
    return canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** A pointer's position on the canvas. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const bounds = this.#bounds;
    const scale = this.surface.width / bounds.width;
    return { x: (clientX - bounds.x) * scale, y: (clientY - bounds.y) * scale };
  }

  /** A cell's rectangle in the browser's viewport. */
  rectOf({ row, column }: Place): DOMRect {
    const [bounds, { left, top, size, width }] = [this.#bounds, this.view];
    const scale = bounds.width / width || 0;
    const [x, y] = [bounds.x + (left + column * size) * scale, bounds.y + (top + row * size) * scale];
    return new DOMRect(x, y, size * scale, size * scale);
  }

  /** Zooms about a point, or about the middle. */
  zoom(factor: number, about?: Point): void {
    const { view } = this;
    const zoom = clamp(this.#camera.zoom * factor, 1, LARGEST_CELL / fittedSize(this.#board, view));
    const { x, y } = about ?? { x: view.width / 2, y: view.height / 2 };
    const kept = 1 - this.#camera.zoom / zoom;
    this.#look(view, (x - view.width / 2) * kept, (y - view.height / 2) * kept, zoom);
  }

  /** Moves the view right and down by some pixels. */
  pan(dx: number, dy: number): void {
    this.#look(this.view, dx, dy, this.#camera.zoom);
  }

  /** Moves the view by a third of itself. */
  page(across: number, down: number): void {
    const { width, height } = this.surface;
    this.pan((across * width) / 3, (down * height) / 3);
  }

  /** Pans just enough to show a cell. */
  reveal(place: Place): void {
    const { view } = this;
    const { x, y } = centreOf(view, place);
    this.pan(x - clamp(x, view.size, view.width - view.size), y - clamp(y, view.size, view.height - view.size));
  }

  #look({ width, height, left, top, size }: Viewport, dx: number, dy: number, zoom: number): void {
    const { rows, columns } = this.#board;
    this.#camera = { zoom, x: (width / 2 + dx - left) / size / columns, y: (height / 2 + dy - top) / size / rows };
    this.changed();
  }
}
