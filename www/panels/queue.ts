import { h, put } from "../dom.js";
import type { Spot } from "../engine/types.js";
import { puzzleOf } from "../puzzles/index.js";
import { foundInOrder } from "../state/practice.js";
import type { Loaded } from "../state/state.js";
import { PANEL_WORDS } from "../strings/panels.js";
import { fill, grouped, pick } from "../strings/phrase.js";
import { hasPanel, type Panel } from "./panel.js";

/** About how many characters fit in one layer's two lines. */
const ROOM = 48;

/** One distance's part of the queue: its first cells, and how many more there are. */
function layer({ run, language }: Loaded, distance: number, first: Spot[], count: number): HTMLElement {
  const { label } = puzzleOf(run).art;
  const longest = Math.max(1, ...first.map((spot) => label(spot).length));
  const fits = Math.floor(ROOM / (longest + 2));
  const listed = first.slice(0, count <= fits ? fits : fits - 1);
  const more =
    count === 0 ? pick(PANEL_WORDS.empty, language) : count > listed.length && `+${grouped(count - listed.length)}`;
  return h(
    "div",
    { class: count === 0 ? "layer empty" : "layer" },
    h("span", { class: "name" }, fill(PANEL_WORDS.atDistance, language, { distance })),
    h(
      "div",
      {},
      ...listed.map((spot) => h("span", { class: "chip" }, label(spot))),
      more && h("span", { class: "more" }, more),
    ),
  );
}

/** The two layers that a queue can hold: the rest of the current one, and the start of the next. */
export function queuePanel(): Panel {
  const node = h("div", { class: "queue", part: "queue" });
  return {
    node,
    isShown: (state) => hasPanel(state, "queue"),
    update(state) {
      const { head, tail, layerEnd, distance, front, back } = state.run.moment(state.step);
      const found = foundInOrder(state);
      put(
        node,
        h(
          "p",
          { class: "title" },
          `${pick(PANEL_WORDS.queue, state.language)} · ${grouped(tail - head + found.length)}`,
        ),
        layer(state, distance, front, layerEnd - head),
        layer(state, distance + 1, [...back, ...found], tail - layerEnd + found.length),
      );
    },
  };
}
