// "Find a bug": three ways, by what the user has to go on. One is open at a time.

import { h, setAttribute } from "../../dom.js";
import type { Page } from "../shell/page.js";
import { AnswerWay } from "./answer.js";
import { CheckupWay } from "./checkup.js";
import { DistancesWay } from "./distances.js";
import { Finder, WAYS } from "./finder.js";
import { openGallery } from "./gallery.js";
import { linkButton } from "./parts.js";
import { DEBUG } from "./words.js";

function ways(finder: Finder): HTMLElement[] {
  const { page } = finder;
  const parts = WAYS.map((way) => ({
    way,
    choice: page.button(DEBUG[way], () => finder.wayWanted.emit(way)),
    panel: h("div", { class: "way", tabindex: "-1" }),
  }));
  // This listens before the ways do, so that each can put its own evidence back.
  finder.wayWanted.listen((wanted) => {
    const hadFocus = parts.some(({ panel }) => panel.contains(document.activeElement));
    finder.draw();
    for (const { way, choice, panel } of parts) {
      setAttribute(choice, "aria-pressed", way === wanted);
      panel.hidden = way !== wanted;
      if (way === wanted && hadFocus) choice.focus();
    }
  });
  const contents = {
    answer: new AnswerWay(finder),
    distances: new DistancesWay(finder),
    checkup: new CheckupWay(finder),
  };
  for (const { way, choice, panel } of parts) {
    choice.dataset.way = way;
    panel.append(contents[way].node);
  }
  finder.wayWanted.emit("answer");

  const choices = h("div", { class: "ways", role: "group" }, ...parts.map(({ choice }) => choice));
  page.onLanguage(() => choices.setAttribute("aria-label", page.say(DEBUG.ways)));
  return [choices, ...parts.map(({ panel }) => panel)];
}

export function bugFinder(page: Page): HTMLElement {
  const finder = new Finder(page);
  const gallery = page.worded(
    linkButton(() => openGallery(finder), ""),
    DEBUG.gallery,
  );
  const tools = h("div", { class: "stack", hidden: "" }, ...ways(finder), h("footer", {}, gallery));
  const unsupported = page.worded(h("p", { class: "soft", hidden: "" }), DEBUG.unsupported);
  page.onBoard(() => {
    tools.hidden = !finder.isReady;
    unsupported.hidden = finder.isReady;
  });
  page.wrongOutput.listen((given) => {
    if (!finder.isReady) return;
    page.groupWanted.emit("bug");
    finder.wayWanted.emit("answer");
    finder.answerWanted.emit({ given });
  });
  // Evidence stays for "Pass it on", whose pictures include it.
  page.groupWanted.listen((group) => group === "board" && finder.draw());
  return h("section", { class: "finder" }, tools, unsupported);
}
