// Mouse, pen and one finger on the board. A finger scrolls the page unless it pans or paints walls.

import { length, type Point } from "../draw/geometry.js";
import { spotAt } from "../draw/layouts/layout.js";
import type { Spot } from "../engine/types.js";
import { isZoomed, pan, viewOf } from "../state/camera.js";
import { begin, canEditCells, extend, finish, giveCell, letGo } from "../state/gestures.js";
import { layoutOf } from "../state/layout.js";
import { choose } from "../state/practice.js";
import { select } from "../state/reader.js";
import { isLoaded, type Loaded } from "../state/state.js";
import type { Store } from "../state/store.js";
import { pointOf } from "./canvas.js";

/** Pixels that a press may wander and still be a tap. */
const SLOP = { mouse: 5, touch: 12 };

/** The side in pixels of the smallest cell that a mouse can aim at. */
const SMALLEST_TARGET = 8;

type Press = {
  id: number;
  start: Point;
  last: Point;
  spot: Spot | undefined;
  /** What it does if it turns into a drag. */
  purpose: "edit" | "pan";
  isDrag: boolean;
};

const spotUnder = (state: Loaded, point: Point): Spot | undefined => spotAt(layoutOf(state), point);

/** Whether a plain drag of the mouse edits. With no tool, it pans a zoomed board and spares cells too small to aim at. */
export const doesDragEdit = (state: Loaded): boolean =>
  canEditCells(state) && (state.tool !== undefined || (!isZoomed(state) && viewOf(state).size >= SMALLEST_TARGET));

function beginsEdit(state: Loaded, event: PointerEvent): boolean {
  if (!canEditCells(state) || state.gesture || event.button !== 0 || event.altKey) return false;
  if (event.pointerType === "touch") return state.tool === "wall";
  return event.shiftKey || doesDragEdit(state);
}

function tap(state: Loaded, spot: Spot | undefined): Loaded {
  if (state.settings.practice) return state;
  if (!spot || !(state.tool || state.gesture))
    return select(state, spot?.cell === state.selected?.cell ? undefined : spot);
  const next = giveCell(state, spot);
  return { ...next, selected: next.gesture ? spot : undefined };
}

function drag(before: Loaded, press: Press, point: Point, isShifted: boolean): Loaded {
  if (press.purpose === "pan") return pan(before, press.last.x - point.x, press.last.y - point.y);
  if (press.isDrag || !press.spot) return before;
  return begin(before, press.spot, before.tool ?? (isShifted ? "link" : undefined));
}

function extendTo(state: Loaded, point: Point): Loaded {
  const spot = layoutOf(state).nearest(point);
  return spot ? extend(state, spot) : state;
}

function release(state: Loaded, press: Press, end: Spot | undefined): Loaded {
  if (!press.isDrag) return tap(state, press.spot);
  if (press.purpose === "pan") return state;
  if (state.gesture?.tool === "wall" || (end && end.cell !== press.spot?.cell)) return finish(state);
  // A drag that ends where it began was a shaky tap. One that ends off the board is called off.
  const dropped = { ...state, gesture: undefined };
  return end ? tap(dropped, end) : letGo(state);
}

export function bindPointer(store: Store, canvas: HTMLCanvasElement): void {
  let press: Press | undefined;
  /** The cell that the last press tapped. */
  let tapped: Spot | undefined;
  const abandon = (): void => {
    if (press?.isDrag && press.purpose === "edit") store.dispatch(letGo);
    press = undefined;
  };

  canvas.addEventListener("pointerdown", (event) => {
    const { state } = store;
    abandon();
    if (!event.isPrimary || !isLoaded(state)) return;
    const start = pointOf(canvas, event);
    const spot = spotUnder(state, start);
    const purpose = spot && beginsEdit(state, event) ? "edit" : "pan";
    press = { id: event.pointerId, start, last: start, spot, purpose, isDrag: false };
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (press?.id === event.pointerId) {
      const point = pointOf(canvas, event);
      const slop = event.pointerType === "touch" ? SLOP.touch : SLOP.mouse;
      if (!press.isDrag && length(point, press.start) <= slop) return;
      store.dispatch(drag, press, point, event.shiftKey);
      press = { ...press, last: point, isDrag: true };
    }
    if (!store.state.gesture) return;
    // A fast drag reports where it has been in between.
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
      store.dispatch(extendTo, pointOf(canvas, sample));
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    const ended = press;
    if (ended?.id !== event.pointerId) return;
    press = undefined;
    tapped = ended.isDrag ? undefined : ended.spot;
    if (event.button === 0) store.dispatch((state) => release(state, ended, spotUnder(state, pointOf(canvas, event))));
  });

  // Only a click knows whether it is the second of a double click, which must not count as another choice.
  canvas.addEventListener("click", ({ detail: count }) => {
    if (tapped && count <= 1 && store.state.settings.practice) store.dispatch(choose, tapped);
    tapped = undefined;
  });

  canvas.addEventListener("pointercancel", abandon);
  canvas.addEventListener("contextmenu", (event) => {
    if (isZoomed(store.state)) event.preventDefault();
  });
}
