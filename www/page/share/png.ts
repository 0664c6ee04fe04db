// The frame as a PNG, with its own caption and a key.

import { h } from "../../dom.js";
import { paintOn } from "../../element/view.js";
import { legendOf } from "../../state/legend.js";
import { isLoaded, type Loaded } from "../../state/state.js";
import { download } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { bandOf } from "./band.js";

export function exportPng(page: Page): void {
  const { theme, store } = page;
  if (!isLoaded(store.state)) return;
  const state: Loaded = { ...store.state, gesture: undefined, surface: page.widget.view.measure() };
  const { ratio } = state.surface;
  const frame = h("canvas");
  paintOn(frame, state, theme);

  const canvas = h("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const band = bandOf(context, state, theme, legendOf(state));
  canvas.width = frame.width;
  canvas.height = frame.height + Math.ceil(band.height * ratio);
  context.fillStyle = theme.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(frame, 0, 0);
  context.scale(ratio, ratio);
  band.draw(frame.height / ratio);
  canvas.toBlob((png) => png && download("bfs-board.png", png));
}
