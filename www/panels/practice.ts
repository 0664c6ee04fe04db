import { button, h, setText } from "../dom.js";
import { hint } from "../state/practice.js";
import { restart } from "../state/reader.js";
import { fill, pick } from "../strings/phrase.js";
import { PRACTICE } from "../strings/practice.js";
import { iconButton } from "./icons.js";
import { layoutSwitch } from "./layouts.js";
import { hasPanel, type Panel, type PanelContext } from "./panel.js";

/** What takes the place of the play controls while the reader practises. */
export function practicePanel(context: PanelContext): Panel {
  const { store } = context;
  const again = iconButton("restart", () => store.dispatch(restart));
  const hintButton = button(() => store.dispatch(hint));
  const score = h("span", { class: "score" });
  const layouts = layoutSwitch(context);
  return {
    node: h("div", { class: "practice", part: "practice" }, again, hintButton, score, layouts.node),
    isShown: ({ settings }) => settings.practice,
    update(state) {
      const { practice, language } = state;
      layouts.node.hidden = !hasPanel(state, "controls");
      layouts.update(state);
      setText(hintButton, pick(PRACTICE.hint, language));
      setText(score, fill(PRACTICE.score, language, practice.score));
    },
  };
}
