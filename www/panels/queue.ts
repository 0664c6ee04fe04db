import { h, put } from "../dom.js";
import { ART } from "../draw/frame.js";
import type { Widget } from "../player/widget.js";
import { grouped } from "../strings/phrase.js";
import type { Panel } from "./panel.js";

/** About how many characters fit in one layer's two lines. */
const ROOM = 44;

/** The two layers that a queue can hold: the front of one and the back of the next. */
export function queuePanel({ say }: Widget): Panel {
  const node = h("div", { class: "queue", part: "queue" });
  return {
    node,
    update({ run, step }) {
      const { head, tail, layerEnd, distance, front, back } = run.moment(step);
      const { label } = ART[run.facts.puzzle];
      const layer = (offset: number, labels: string[], count: number): HTMLElement => {
        const fits = Math.floor(ROOM / (label(run.facts.last).length + 2));
        const kept = count <= fits ? labels : offset ? labels.slice(1 - fits) : labels.slice(0, fits - 1);
        const more = count > kept.length && h("span", { class: "more" }, `+${grouped(count - kept.length)}`);
        const chips = kept.map((text) => h("span", { class: "chip" }, text));
        const none = count === 0 && h("span", { class: "more" }, say("queue-empty"));
        const name = h("span", { class: "name" }, say("layer", { distance: distance + offset }));
        return h(
          "div",
          { class: "layer" },
          name,
          h("div", {}, offset > 0 && more, ...chips, offset === 0 && more, none),
        );
      };
      put(
        node,
        h("p", { class: "title" }, `${say("queue")} · ${grouped(tail - head)}`),
        layer(0, front.map(label), layerEnd - head),
        layer(1, back.map(label), tail - layerEnd),
      );
    },
  };
}
