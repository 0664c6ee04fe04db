import { h } from "../dom.js";
import { togglePlay } from "../state/reader.js";
import { iconButton, setIcon } from "./icons.js";
import { hasPanel, type Panel, type PanelContext } from "./panel.js";

/** A figure that plays by itself needs a way to stop it, even without controls (WCAG 2.2.2). */
export function pausePanel({ store }: PanelContext): Panel {
  const button = iconButton("pause", () => store.dispatch(togglePlay));
  const node = h("div", { class: "pause" });
  return {
    node,
    isShown(state) {
      const { autoplay, loop, practice } = state.settings;
      return (autoplay || loop) && !practice && !hasPanel(state, "controls");
    },
    update({ isPlaying }) {
      // Added late, so that a widget with controls has only one play button.
      if (!button.parentNode) node.append(button);
      setIcon(button, isPlaying ? "pause" : "play");
    },
  };
}
