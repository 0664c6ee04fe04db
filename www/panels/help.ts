import { h, put } from "../dom.js";
import type { Widget } from "../player/widget.js";
import { iconButtons, type Panel } from "./panel.js";

/** The keys and gestures. */
export function helpSheet(widget: Widget): Panel {
  const list = h("dl");
  const { close, relabel } = iconButtons(widget, { close: () => widget.toggleSheet("help") });
  return {
    node: h("div", { class: "sheet help" }, close, list),
    update() {
      const entries = (widget.say("keys") + (widget.options.editable ? widget.say("keys-edit") : "")).split("|");
      relabel();
      put(list, ...entries.flatMap((entry) => entry.split(":").map((text, n) => h(n === 0 ? "dt" : "dd", {}, text))));
    },
  };
}
