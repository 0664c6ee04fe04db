import { h } from "../dom.js";
import { openDialog } from "./dialog.js";
import { openEmbed } from "./embed.js";
import { recordGif } from "./gif.js";
import { download } from "./outlets.js";
import type { Page } from "./page.js";
import { openShare } from "./share.js";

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
    page.button("png", async () => download("bfs-board.png", await page.element.toBlob())),
    page.button("gif", () => exportGif(page)),
  ];
  return h("section", { class: "stack" }, page.worded(h("h2"), "pass-on"), h("div", { class: "row" }, ...buttons));
}
