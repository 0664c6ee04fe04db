import { h, setText } from "../dom.js";
import type { Widget } from "../player/widget.js";
import type { Panel } from "./panel.js";
import { captionOf } from "./words.js";

/** One sentence on the step, or a notice about an edit. */
export function captionPanel(widget: Widget): Panel {
  const node = h("p", { class: "caption", part: "caption" });
  return {
    node,
    update(beat) {
      const { notice } = widget;
      setText(node, notice?.text() ?? captionOf(beat, widget.say));
      node.classList.toggle("strong", notice !== undefined || beat.step === beat.run.facts.stepCount);
      node.classList.toggle("refusal", notice?.isError === true);
    },
  };
}
