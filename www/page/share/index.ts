import { h } from "../../dom.js";
import type { Phrase } from "../../strings/phrase.js";
import { openDialog } from "../shell/dialog.js";
import { download } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { SHELL } from "../shell/words.js";
import { openEmbed } from "./embed.js";
import { openShare } from "./share.js";
import { SHARE } from "./words.js";

const exportPng = async ({ door }: Page): Promise<void> => download("bfs-board.png", await door.png());

async function exportGif(page: Page): Promise<void> {
  const progress = h("progress", { "aria-label": page.say(SHARE.encoding) });
  const dialog = openDialog(page, { title: SHARE.encoding, closeLabel: SHELL.cancel }, progress);
  const onProgress = (fraction: number): boolean => {
    progress.value = fraction;
    return dialog.open;
  };
  const gif = await page.door.gif({ onProgress });
  if (gif) download("bfs-board.gif", gif);
  dialog.close();
}

/** The ways to take a board elsewhere. Each pauses first, so that it takes the frame that the user chose. */
export function shareGroup(page: Page): HTMLElement {
  const offer = (name: Phrase, about: Phrase, action: (page: Page) => void): HTMLElement[] => [
    page.button(name, () => {
      page.element.pause();
      action(page);
    }),
    page.worded(h("p", { class: "soft" }), about),
  ];
  return h(
    "div",
    { class: "offers" },
    ...offer(SHARE.share, SHARE.shareAbout, openShare),
    ...offer(SHARE.embed, SHARE.embedAbout, openEmbed),
    ...offer(SHARE.png, SHARE.pngAbout, exportPng),
    ...offer(SHARE.gif, SHARE.gifAbout, exportGif),
    ...offer(SHARE.print, SHARE.printAbout, () => print()),
  );
}
