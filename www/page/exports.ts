import { h } from "../dom.js";
import { BAND_HEIGHT, drawBand } from "./caption-band.js";
import { openDialog } from "./dialog.js";
import { openEmbed } from "./embed.js";
import { recordGif } from "./gif.js";
import { download } from "./outlets.js";
import type { Page } from "./page.js";
import { openShare } from "./share.js";

/** The element's own PNG, with the caption under it. */
async function exportPng({ element, widget }: Page): Promise<void> {
  const [{ beat }, { ratio }, note] = [widget.playback, widget.stage.surface, widget.notice?.text()];
  const frame = await createImageBitmap(await element.toBlob());
  const canvas = h("canvas", { width: `${frame.width}`, height: `${frame.height + Math.floor(BAND_HEIGHT * ratio)}` });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.drawImage(frame, 0, 0);
  context.scale(ratio, ratio);
  if (beat) drawBand(context, widget, beat, frame.width / ratio, frame.height / ratio, note);
  canvas.toBlob((png) => png && download("bfs-board.png", png));
}

async function exportGif(page: Page): Promise<void> {
  const [progress, task] = [h("progress", { "aria-label": page.say("encoding") }), new AbortController()];
  page.element.pause();
  const dialog = openDialog(page, "encoding", progress);
  dialog.addEventListener("close", () => task.abort());
  const gif = await recordGif(page.widget, page.run, task.signal, (share) =>
    progress.setAttribute("value", `${share}`),
  );
  if (gif && dialog.open) download("bfs-board.gif", gif);
  dialog.close();
}

/** The buttons that take a board elsewhere. */
export function exportsPanel(page: Page): HTMLElement {
  const buttons = [
    page.button("share", () => openShare(page)),
    page.button("embed", () => openEmbed(page)),
    page.button("png", () => exportPng(page)),
    page.button("gif", () => exportGif(page)),
  ];
  return h("section", { class: "stack" }, page.worded(h("h2"), "pass-on"), h("div", { class: "row" }, ...buttons));
}
