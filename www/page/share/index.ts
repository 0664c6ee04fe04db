import { h } from "../../dom.js";
import type { Phrase } from "../../strings/phrase.js";
import type { Page } from "../shell/page.js";
import { openEmbed } from "./embed.js";
import { exportGif } from "./gif.js";
import { exportPng } from "./png.js";
import { openShare } from "./share.js";
import { SHARE } from "./words.js";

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
