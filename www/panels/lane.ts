// The queue's chips, which slide along their lane. When it is short of room, it hides the middle of the queue.

import { h, setText } from "../dom.js";
import { grouped } from "../strings/phrase.js";

export type Waiting = {
  /** Positions in the whole queue: its front, the first of the next layer, and just past its back. */
  head: number;
  divider: number;
  tail: number;
  isNextPale: boolean;
  longestLabel: number;
  labels(start: number, end: number): string[];
};

/** A cell, a count of hidden cells, or the divider. An item with the same key as before keeps its node. */
type Item = { key: string; className: string; text: string; width: number };

// In em.
const CHARACTER = 0.6;
const PADDING = 0.85;
const GAP = 0.22;
const DIVIDER: Item = { key: "divider", className: "divider", text: "", width: 0.35 };
/** When more cells than this leave together, their chips go at once. */
const MAX_LEAVING = 12;

const widthFor = (characters: number): number => PADDING + CHARACTER * Math.max(2, characters);

/** The lane with `shown` chips in all, half at each end. */
function itemsOf(waiting: Waiting, shown: number): Item[] {
  const { head, divider, tail, isNextPale, longestLabel, labels } = waiting;
  const hiddenFrom = head + Math.floor(shown / 2);
  const hiddenTo = tail - Math.ceil(shown / 2);
  const layer = (start: number, end: number, className: string): Item[] => {
    const within = (position: number): number => Math.max(start, Math.min(end, position));
    const chips = (from: number, to: number): Item[] =>
      labels(from, to).map((text) => ({ key: text, className, text, width: widthFor(longestLabel) }));
    const count = within(hiddenTo) - within(hiddenFrom);
    const text = `+${grouped(count)}`;
    const more = { key: `more ${end === tail}`, className: "more", text, width: CHARACTER * text.length + GAP };
    return [...chips(start, within(hiddenFrom)), ...(count > 0 ? [more] : []), ...chips(within(hiddenTo), end)];
  };
  const first = head < divider ? layer(head, Math.min(divider, tail), "chip") : [];
  const next = tail > divider ? layer(divider, tail, isNextPale ? "chip next" : "chip") : [];
  return first.length > 0 && next.length > 0 ? [...first, DIVIDER, ...next] : [...first, ...next];
}

/** The fullest lane that fits. It always shows the front and the back. */
function fittedItems(waiting: Waiting, room: number): Item[] {
  const most = Math.max(2, Math.floor(room / (widthFor(waiting.longestLabel) + GAP)) || 0);
  for (let shown = Math.min(waiting.tail - waiting.head, most); ; shown--) {
    const items = itemsOf(waiting, shown);
    if (shown <= 2 || items.reduce((sum, { width }) => sum + width + GAP, 0) <= room) return items;
  }
}

/** A chip slides out, where the stylesheet has it do so. */
function removeAfterExit(node: HTMLElement): void {
  const exit = node.classList.contains("leaving") && node.getAnimations().at(-1);
  if (exit) exit.finished.catch(() => {}).then(() => node.remove());
  else node.remove();
}

export class Lane {
  readonly node = h("div", { class: "lane" });
  readonly #nodes = new Map<string, HTMLElement>();
  /** Its width, in em. */
  #room = 0;
  #head = 0;

  /** Forces a layout, so call it only when the width may have changed. */
  measure(): void {
    this.#room = this.node.clientWidth / Number.parseFloat(getComputedStyle(this.node).fontSize);
  }

  show(waiting: Waiting): void {
    const items = fittedItems(waiting, this.#room);
    const gone = [...this.#nodes].filter(([key]) => !items.some((item) => item.key === key));
    const stillLeaving = this.node.childElementCount - this.#nodes.size;
    const slidesOut = stillLeaving + Math.abs(waiting.head - this.#head) <= MAX_LEAVING;
    this.#head = waiting.head;
    for (const [key, node] of gone) {
      this.#nodes.delete(key);
      if (slidesOut) node.classList.replace("chip", "leaving");
    }
    for (const [, node] of gone) removeAfterExit(node);
    let left = 0;
    let previous: HTMLElement | undefined;
    for (const { key, className, text, width } of items) {
      const node = this.#nodes.get(key) ?? h("span");
      if (!node.parentNode) this.node.insertBefore(node, previous ? previous.nextSibling : this.node.firstChild);
      this.#nodes.set(key, node);
      node.className = className;
      setText(node, text);
      Object.assign(node.style, { translate: `${left}em`, width: `${width}em` });
      left += width + GAP;
      previous = node;
    }
  }
}
