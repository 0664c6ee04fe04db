import { h } from "../dom.js";
import type { Widget } from "../player/widget.js";
import { iconButtons, type Panel } from "./panel.js";

export function zoomPanel(widget: Widget): Panel {
  const { stage } = widget;
  const { relabel, ...buttons } = iconButtons(widget, {
    "zoom-in": () => widget.zoom(2),
    "zoom-out": () => stage.zoom(0.5),
    fit: () => stage.zoom(0),
    left: () => stage.page(-1, 0),
    up: () => stage.page(0, -1),
    down: () => stage.page(0, 1),
    right: () => stage.page(1, 0),
  });
  const node = h("div", { class: "zoom", part: "zoom" }, ...Object.values(buttons));
  return {
    node,
    update() {
      relabel();
      node.classList.toggle("zoomed", stage.isZoomed);
    },
  };
}
