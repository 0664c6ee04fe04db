import { h, setText } from "../dom.js";
import { shownCaption } from "../state/frame.js";
import { pick } from "../strings/phrase.js";
import { hasPanel, type Panel } from "./panel.js";

/** One sentence on the step, or a notice about an edit. */
export function captionPanel(): Panel {
  const node = h("p", { class: "caption", part: "caption" });
  return {
    node,
    // Editing and practice cannot do without it.
    isShown: (state) => hasPanel(state, "caption") || state.settings.editable || state.settings.practice,
    update(state) {
      const { notice, step, run, language } = state;
      setText(node, pick(shownCaption(state), language));
      node.classList.toggle("strong", notice !== undefined || step === run.summary.stepCount);
      node.classList.toggle("refusal", notice?.isError === true);
    },
  };
}
