// What the queue's lane shows, and where. When it is short of room, it hides the middle of the queue.

import { grouped } from "../strings/phrase.js";

/** A cell, a count of hidden cells, or the divider between layers. Lengths are in em. */
export type LaneItem = {
  kind: "chip" | "more" | "divider";
  position: number;
  count: number;
  left: number;
  width: number;
};

/** Positions in the whole queue: its front, the first of the next layer, and just past its back. */
type Extent = { head: number; divider: number; tail: number };

const GAP = 0.22;
const DIVIDER_WIDTH = 0.35;

/** The lane with some cells shown at each end. */
function itemsOf({ head, divider, tail }: Extent, shown: number, chipWidth: number): LaneItem[] {
  const hiddenFrom = head + Math.floor(shown / 2);
  const hiddenTo = tail - Math.ceil(shown / 2);
  const items: LaneItem[] = [];
  let left = 0;
  const add = (kind: LaneItem["kind"], position: number, count: number, width: number): void => {
    items.push({ kind, position, count, left, width });
    left += width + GAP;
  };
  for (let position = head; position < tail; ) {
    if (position === divider && position > head) add("divider", position, 0, DIVIDER_WIDTH);
    const isHidden = position >= hiddenFrom && position < hiddenTo;
    const count = isHidden ? (position < divider ? Math.min(divider, hiddenTo) : hiddenTo) - position : 1;
    add(isHidden ? "more" : "chip", position, count, isHidden ? 0.9 + 0.6 * grouped(count).length : chipWidth);
    position += count;
  }
  return items;
}

/** The fullest lane that fits. It always shows the front and the back. */
export function laneOf(extent: Extent, room: number, chipWidth: number): LaneItem[] {
  const most = Math.floor(room / chipWidth) || 2;
  for (let shown = Math.min(extent.tail - extent.head, Math.max(2, most)); ; shown--) {
    const items = itemsOf(extent, shown, chipWidth);
    const last = items.at(-1);
    if (!last || shown <= 2 || last.left + last.width <= room) return items;
  }
}
