import { LAYOUTS } from "../api/attributes.js";
import { h, setAttribute } from "../dom.js";
import { setLayout } from "../state/configure.js";
import { PANEL_WORDS } from "../strings/panels.js";
import { pick } from "../strings/phrase.js";
import { iconButton } from "./icons.js";
import type { Panel, PanelContext } from "./panel.js";

/** A button for each layout. */
export function layoutSwitch({ store }: PanelContext): Omit<Panel, "isShown"> {
  const buttons = LAYOUTS.map((name) => iconButton(name, () => store.apply(setLayout, name)));
  const node = h("div", { class: "layouts", role: "group" }, ...buttons);
  return {
    node,
    update({ layout, language }) {
      setAttribute(node, "aria-label", pick(PANEL_WORDS.layout, language));
      for (const button of buttons) setAttribute(button, "aria-pressed", button.dataset.icon === layout);
    },
  };
}
