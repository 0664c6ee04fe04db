// The widget's frame as a picture.

import { h } from "../dom.js";
import { drawFrame } from "../draw/frame.js";
import { viewportOf, WHOLE_BOARD } from "../draw/viewport.js";
import type { Widget } from "./widget.js";

const UNSEEN_SURFACE = { width: 640, height: 640, ratio: 1 };

/** A PNG of the frame. A widget that is hidden, or in no document, draws its whole board. */
export async function snapshot(widget: Widget): Promise<Blob> {
  const { run, host, stage } = widget;
  if (!run) throw widget.error ?? new Error(widget.say("no-board"));
  const view = stage.view.width > 0 ? stage.view : viewportOf(run.facts, UNSEEN_SURFACE, WHOLE_BOARD);
  const canvas = h("canvas", {
    width: `${Math.round(view.width * view.ratio)}`,
    height: `${Math.round(view.height * view.ratio)}`,
  });
  // Colours come from the stylesheet, which applies only inside a document.
  const [parent, standIn] = [widget.root.parentNode as ShadowRoot, h("div", { hidden: "" })];
  if (!host.isConnected) {
    const shadow = standIn.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [...parent.adoptedStyleSheets];
    shadow.append(widget.root);
    document.documentElement.append(standIn);
  }
  const frame = widget.frame(view);
  if (frame) drawFrame(canvas.getContext("2d") as CanvasRenderingContext2D, frame);
  if (!host.isConnected) {
    standIn.remove();
    parent.append(widget.root);
    run.release();
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("toBlob")))),
  );
}
