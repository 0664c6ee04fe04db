// The queue as one lane: cells leave at its front, join at its back, and a divider parts the two layers.

import { h, setText } from "../dom.js";
import { frontDistance, shownQueue } from "../draw/timing.js";
import { readTiles } from "../engine/cells.js";
import { puzzleOf } from "../puzzles/index.js";
import { shownMotion } from "../state/layout.js";
import { foundInOrder } from "../state/practice.js";
import type { Loaded } from "../state/state.js";
import { PANEL_WORDS } from "../strings/panels.js";
import { fill, grouped, pick } from "../strings/phrase.js";
import { type LaneItem, laneOf } from "./lane.js";
import { changeDetector, hasPanel, type Panel } from "./panel.js";

/** In em: a chip's width is its label's and its padding. */
const CHARACTER = 0.6;
const PADDING = 0.85;
/** With more chips than this leaving at once, they go without an animation. */
const MAX_LEAVING = 12;

/** The label of each chip in a lane. A practising reader's finds come after the cells in the queue itself. */
function labelsOf(state: Loaded, items: LaneItem[], tail: number): Map<number, string> {
  const { run } = state;
  const { label } = puzzleOf(run).art;
  const found = foundInOrder(state);
  const positions = items.flatMap((item) => (item.kind === "chip" ? [item.position] : []));
  const cells = positions.map(
    (position) => (position < tail ? run.queue(position, position + 1)[0] : found[position - tail]?.cell) ?? 0,
  );
  return new Map(readTiles(run, 0, cells).map((tile, n) => [positions[n] ?? 0, label(tile)]));
}

/** Moves each node to its place in the lane, adding and removing as needed. Nodes are kept by key, so they slide. */
function arrange(
  lane: HTMLElement,
  nodes: Map<string, HTMLElement>,
  wanted: Map<string, Pick<HTMLElement, "className" | "textContent"> & { left: number; width: number }>,
): void {
  const leaving = [...nodes].filter(([key]) => !wanted.has(key));
  const isCalm = leaving.length <= MAX_LEAVING && lane.childElementCount <= nodes.size + MAX_LEAVING;
  for (const [key, node] of leaving) {
    nodes.delete(key);
    node.className = node.className.replace("chip", "leaving");
    const exit = isCalm && node.getAnimations().at(-1);
    if (exit) exit.onfinish = exit.oncancel = () => node.remove();
    else node.remove();
  }
  let previous: Element | undefined;
  for (const [key, { className, textContent, left, width }] of wanted) {
    const node = nodes.get(key) ?? h("span");
    if (!nodes.has(key)) lane.insertBefore(node, previous?.nextSibling ?? (previous ? null : lane.firstChild));
    nodes.set(key, node);
    node.className = className;
    setText(node, textContent ?? "");
    Object.assign(node.style, { translate: `${left}em`, width: `${width}em` });
    previous = node;
  }
}

export function queuePanel(): Panel {
  const title = h("span", { class: "title" });
  const progress = h("span", { class: "name" });
  const lane = h("div", { class: "lane" });
  const front = h("span");
  const back = h("span");
  const nodes = new Map<string, HTMLElement>();
  const hasChanged = changeDetector();
  return {
    node: h(
      "div",
      { class: "queue", part: "queue" },
      h("p", {}, title, progress),
      lane,
      h("p", { class: "ends name" }, front, back),
    ),
    isShown: (state) => hasPanel(state, "queue"),
    update(state) {
      const { run, language, practice, surface } = state;
      const motion = shownMotion(state);
      const { distance, layerStart, layerEnd } = motion.moment;
      // A practising reader's finds are not in the search's queue yet.
      const { head, tail } = state.settings.practice ? motion.moment : shownQueue(motion);
      const end = tail + practice.found.length;
      const deep = frontDistance({ ...motion.moment, head }, motion.grain);
      lane.classList.toggle("finished", motion.step === run.summary.stepCount);
      if (!hasChanged(run, head, end, deep, language, surface)) return;

      const chipWidth = PADDING + CHARACTER * Math.max(2, puzzleOf(run).art.label(run.summary.last).length);
      const room = lane.clientWidth / Number.parseFloat(getComputedStyle(lane).fontSize);
      const items = laneOf({ head, divider: layerEnd, tail: end }, room, chipWidth);
      const labels = labelsOf(state, items, tail);
      const shown = items.map((item) => {
        const isDeep = item.position < layerEnd || deep > distance;
        const text =
          item.kind === "chip" ? labels.get(item.position) : item.kind === "more" ? `+${grouped(item.count)}` : "";
        const key =
          item.kind === "chip" ? `chip ${text}` : `${item.kind} ${item.kind === "more" ? isDeep : item.position}`;
        return [key, { ...item, className: `${item.kind}${isDeep ? "" : " next"}`, textContent: text ?? "" }] as const;
      });
      arrange(lane, nodes, new Map(shown));

      const say = (words: typeof PANEL_WORDS.front | typeof PANEL_WORDS.back, at: number): string =>
        fill(words, language, { distance: at });
      setText(title, `${pick(PANEL_WORDS.queue, language)} · ${grouped(end - head)}`);
      const counts = { distance, taken: grouped(head - layerStart), size: grouped(layerEnd - layerStart) };
      setText(progress, head > 0 ? fill(PANEL_WORDS.layerProgress, language, counts) : "");
      setText(
        front,
        end > head
          ? say(PANEL_WORDS.front, head < layerEnd ? distance : distance + 1)
          : pick(PANEL_WORDS.empty, language),
      );
      setText(back, end > head ? say(PANEL_WORDS.back, end > layerEnd ? distance + 1 : distance) : "");
    },
  };
}
