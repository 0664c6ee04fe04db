import { h, put } from "../dom.js";
import { canEditCells } from "../state/gestures.js";
import { toggleSheet } from "../state/reader.js";
import { HELP } from "../strings/panels.js";
import { pick } from "../strings/phrase.js";
import { iconButton } from "./icons.js";
import type { Panel, PanelContext } from "./panel.js";

/** The keys and gestures that work with the reader's pointer. */
export function helpSheet({ store }: PanelContext): Panel {
  const list = h("dl");
  const close = iconButton("close", () => store.apply(toggleSheet, "help"));
  return {
    node: h("div", { class: "sheet help" }, close, list),
    isShown: ({ sheet }) => sheet === "help",
    update(state) {
      const watching = pick(state.isTouch ? HELP.touch : HELP.mouse, state.language);
      const editing = canEditCells(state)
        ? pick(state.isTouch ? HELP.touchEditing : HELP.mouseEditing, state.language)
        : "";
      const entries = (watching + editing).split("|").map((entry) => entry.split(":"));
      put(list, ...entries.flatMap(([what, does]) => [h("dt", {}, what), h("dd", {}, does)]));
    },
  };
}
