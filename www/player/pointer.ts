// Mouse, pen and touch on the board. Plain wheel and one-finger scrolling stay the page's.

import { clamp, length, type Point } from "../draw/geometry.js";
import { placeAt } from "../draw/viewport.js";
import type { Spot } from "../engine/run.js";
import type { Widget } from "./widget.js";

/** Pixels that a press may wander and still be a tap. */
const SLOP = 5;

type Press = { id: number; start: Point; last: Point; spot?: Spot; mode: "edit" | "pan" | "tap"; isDrag: boolean };

export function bindPointer(widget: Widget): void {
  const { stage, editor } = widget;
  const { canvas } = stage;
  let press: Press | undefined;

  const nearestSpot = (point: Point): Spot | undefined => widget.run?.spotAt(placeAt(stage.view, point));
  const spotUnder = (point: Point): Spot | undefined => {
    const [place, spot] = [placeAt(stage.view, point), nearestSpot(point)];
    return spot?.row === place.row && spot.column === place.column ? spot : undefined;
  };
  const abandon = (): void => {
    if (press?.isDrag && press.mode === "edit") editor.cancel(editor.tool === "wall" ? "wall" : undefined);
    press = undefined;
  };

  canvas.addEventListener("pointerdown", (event) => {
    abandon();
    if (!event.isPrimary) return;
    const start = stage.pointOf(event);
    const spot = spotUnder(start);
    const mayDrag = event.pointerType !== "touch" || editor.tool === "wall";
    const edits = widget.options.editable && spot && event.button === 0 && !event.altKey && !editor.isBusy;
    press = {
      id: event.pointerId,
      start,
      last: start,
      spot,
      mode: !mayDrag ? "tap" : edits ? "edit" : "pan",
      isDrag: false,
    };
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId && !editor.isBusy) return;
    const point = stage.pointOf(event);
    if (press && !press.isDrag && length(point, press.start) > SLOP * (press.mode === "tap" ? 3 : 1)) {
      press.isDrag = true;
      if (press.mode === "edit" && press.spot)
        editor.begin(press.spot, editor.tool ?? (event.shiftKey ? "link" : undefined));
    }
    if (press?.isDrag && press.mode === "pan") stage.pan(press.last.x - point.x, press.last.y - point.y);
    if (press?.isDrag) press.last = point;
    // A fast drag reports where it has been in between.
    for (const sample of editor.isBusy ? [...(event.getCoalescedEvents?.() ?? []), event] : []) {
      const spot = nearestSpot(stage.pointOf(sample));
      if (spot) editor.extend(spot);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { isDrag, mode, spot } = press;
    const end = spotUnder(stage.pointOf(event));
    const isStroke = editor.preview && "places" in editor.preview;
    if (isDrag && mode === "edit" && (isStroke || (end && end.cell !== spot?.cell))) editor.finish();
    else if (isDrag && (mode !== "edit" || !end)) abandon();
    else if (event.button === 0) {
      abandon();
      if (spot && editor.tap(spot)) widget.select(editor.isBusy ? spot : undefined);
      else widget.select(spot?.cell === widget.selected?.cell ? undefined : spot);
    }
    press = undefined;
  });

  canvas.addEventListener("pointercancel", abandon);
  canvas.addEventListener("contextmenu", (event) => {
    if (stage.isZoomed) event.preventDefault();
  });
  bindZoom(widget);
}

/** Ctrl-wheel, which is also a trackpad's pinch, and two fingers. */
function bindZoom({ stage }: Widget): void {
  const active = { passive: false };
  stage.canvas.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      stage.zoom(2 ** clamp(-event.deltaY / (event.deltaMode ? 6 : 80), -0.6, 0.6), stage.pointOf(event));
    },
    active,
  );

  let pinch: (Point & { span: number }) | undefined;
  const follow = (event: TouchEvent): void => {
    const before = event.type === "touchmove" ? pinch : undefined;
    const [a, b] = [...event.targetTouches].map((touch) => stage.pointOf(touch));
    pinch = a && b && { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: length(a, b) || 1 };
    if (pinch && event.cancelable) event.preventDefault();
    if (!pinch || !before) return;
    stage.zoom(pinch.span / before.span, before);
    stage.pan(before.x - pinch.x, before.y - pinch.y);
  };
  stage.canvas.addEventListener("touchstart", follow, active);
  stage.canvas.addEventListener("touchmove", follow, active);
}
