import { button, h, setText } from "../dom.js";
import { hint } from "../state/practice.js";
import { restart } from "../state/reader.js";
import { fill, pick } from "../strings/phrase.js";
import { PRACTICE } from "../strings/practice.js";
import { iconButton } from "./icons.js";
import type { Panel, PanelContext } from "./panel.js";

/** What takes the place of the play controls while the reader practises. */
export function practicePanel({ store }: PanelContext): Panel {
  const again = iconButton("restart", () => store.dispatch(restart));
  const hintButton = button(() => store.dispatch(hint));
  const score = h("span", { class: "score" });
  return {
    node: h("div", { class: "practice", part: "practice" }, again, hintButton, score),
    isShown: ({ settings }) => settings.practice,
    update({ practice, language }) {
      setText(hintButton, pick(PRACTICE.hint, language));
      setText(score, fill(PRACTICE.score, language, practice.score));
    },
  };
}
