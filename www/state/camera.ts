// Actions that move the view.

import { clamp, type Point } from "../draw/geometry.js";
import { centreOf, extentOf, LARGEST_CELL, middleOf, type Viewport, viewportOf } from "../draw/viewport.js";
import type { Place } from "../engine/types.js";
import type { Loaded, State } from "./state.js";

/** A cell this large has room for all its text. */
const READABLE_CELL = 40;
/** One this large is big enough to find without zooming. */
const VISIBLE_CELL = 16;

export const viewOf = ({ run, surface, camera }: Loaded): Viewport => viewportOf(run.summary, surface, camera);

export const isZoomed = (state: State): boolean => state.camera.zoom > 1;

/** Makes a point of the present view the middle of the next, at some zoom. */
function lookAt(state: Loaded, point: Point, zoom: number): Loaded {
  const { left, top, size } = viewOf(state);
  const { rows, columns } = extentOf(state.run.summary);
  return { ...state, camera: { zoom, x: (point.x - left) / size / columns, y: (point.y - top) / size / rows } };
}

/** Zooms about a point, or about the selected cell, or about the middle. A factor of 0 shows the whole board. */
export function zoom(state: Loaded, factor: number, about?: Point): Loaded {
  const view = viewOf(state);
  const middle = middleOf(view);
  const fixed = about ?? (state.selected ? centreOf(view, state.selected) : middle);
  const largest = (LARGEST_CELL * view.textScale * state.camera.zoom) / view.size;
  const next = clamp(state.camera.zoom * factor, 1, largest);
  const shift = 1 - state.camera.zoom / next;
  return lookAt(
    state,
    { x: middle.x + (fixed.x - middle.x) * shift, y: middle.y + (fixed.y - middle.y) * shift },
    next,
  );
}

/** Moves the view right and down by some pixels. */
export function pan(state: Loaded, right: number, down: number): Loaded {
  const { x, y } = middleOf(state.surface);
  return lookAt(state, { x: x + right, y: y + down }, state.camera.zoom);
}

/** Moves the view by a third of itself. */
export function panByThird(state: Loaded, right: number, down: number): Loaded {
  return pan(state, (right * state.surface.width) / 3, (down * state.surface.height) / 3);
}

/** Pans just enough to show a cell. */
export function keepInView(state: Loaded, place: Place): Loaded {
  const view = viewOf(state);
  const { x, y } = centreOf(view, place);
  return pan(state, x - clamp(x, view.size, view.width - view.size), y - clamp(y, view.size, view.height - view.size));
}

/** Puts a cell in the middle, zooming in if the cells are too small to make out. */
export function goTo(state: Loaded, place: Place): Loaded {
  const view = viewOf(state);
  const factor = view.size < VISIBLE_CELL && view.width > 0 ? READABLE_CELL / view.size : 1;
  return lookAt(state, centreOf(view, place), state.camera.zoom * factor);
}
