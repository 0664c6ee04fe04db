import { SQUARE } from "../../draw/swatches.js";
import type { LegendEntry } from "../../draw/types.js";
import { EDITING } from "../../strings/editing.js";
import { MARKS } from "../../strings/legend.js";
import { pseudocode } from "../pseudocode.js";
import type { LegendContext, Puzzle } from "../puzzle.js";
import { art, isDense } from "./art.js";
import { SNAKES, words } from "./words.js";

const LADDER = "M4 1v12M10 1v12M4 3.5h6M4 7h6M4 10.5h6";
const SNAKE = "M2 11c3 4 5-1 5-4s2-7 5-4";
const HATCHING = "M1 7l6-6M1 13L13 1M7 13l6-6";
const DIE = `${SQUARE}M4.5 9.5h.1M7 7h.1M9.5 4.5h.1`;

function legend({ run, hasCurrent, hasRoute }: LegendContext): LegendEntry[] {
  const { linkCount } = run.summary;
  const entries: LegendEntry[] = [];
  if (hasCurrent) entries.push({ swatch: { path: SQUARE, stroke: "text", isDashed: true }, words: SNAKES.candidate });
  if (hasCurrent || hasRoute) {
    entries.push({ swatch: { path: DIE, stroke: hasRoute ? "route" : "text", width: 1.6 }, words: SNAKES.die });
  }
  if (linkCount === 0) return entries;
  if (isDense(run.summary)) {
    entries.push({ swatch: { text: "↑", fill: "ladder" }, words: SNAKES.ladderBadge });
    entries.push({ swatch: { text: "↓", fill: "snake" }, words: SNAKES.snakeBadge });
  } else {
    entries.push({ swatch: { path: LADDER, stroke: "ladder", width: 1.4 }, words: SNAKES.ladder });
    entries.push({ swatch: { path: SNAKE, stroke: "snake", width: 2.6 }, words: SNAKES.snake });
  }
  return [...entries, { swatch: { path: HATCHING, stroke: "muted" }, words: MARKS.landed }];
}

export const snakes: Puzzle = {
  art,
  words,
  tools: [
    { name: "link", label: SNAKES.add, asks: EDITING.askLink },
    { name: "move", label: EDITING.move, asks: EDITING.askMove },
    { name: "unlink", label: EDITING.unlink, asks: EDITING.askUnlink },
    {
      name: "start",
      label: SNAKES.offBoard,
      isOn: ({ hasStart }) => hasStart,
      toggles: ({ hasStart }) => ({ kind: "start", cell: hasStart ? undefined : 0 }),
    },
  ],
  alwaysAdds: () => false,
  // Dozens of jumps may fly in one layer.
  layerDuration: 2400,
  pseudocode: () => pseudocode("start", "goal"),
  distanceMeaning: () => MARKS.fromStart,
  legend,
};
