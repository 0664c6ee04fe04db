import type { LegendEntry } from "../../draw/types.js";
import { EDITING } from "../../strings/editing.js";
import { MARKS } from "../../strings/legend.js";
import { pseudocode } from "../pseudocode.js";
import type { LegendContext, Puzzle } from "../puzzle.js";
import { art } from "./art.js";
import { MAZE, words } from "./words.js";

const RING = "M2 7a5 5 0 1 0 10 0A5 5 0 1 0 2 7";
const TRIANGLE = "M3 2l9 5-9 5z";

function legend({ run }: LegendContext): LegendEntry[] {
  const { linkCount, hasStart } = run.summary;
  const entries: LegendEntry[] = [];
  if (hasStart) entries.push({ swatch: { path: TRIANGLE, fill: "route" }, words: MAZE.startMark });
  if (linkCount > 0) entries.push({ swatch: { path: RING, stroke: "portal", width: 2 }, words: MAZE.portalMark });
  return entries;
}

export const maze: Puzzle = {
  art,
  words,
  tools: [
    { name: "link", label: MAZE.add, asks: EDITING.askLink },
    { name: "move", label: EDITING.move, asks: EDITING.askMove },
    { name: "unlink", label: EDITING.unlink, asks: EDITING.askUnlink },
    { name: "wall", label: MAZE.walls, asks: MAZE.askWall },
    { name: "exit", label: MAZE.exit, asks: MAZE.askExit },
    { name: "start", label: MAZE.start, asks: MAZE.askStart },
  ],
  // The exit is where most portals are wanted.
  alwaysAdds: ({ target }, spot) => spot.cell === target.cell,
  layerDuration: 1300,
  pseudocode: ({ hasStart }) => (hasStart ? pseudocode("start", "exit") : pseudocode("exit")),
  distanceMeaning: ({ hasStart }) => (hasStart ? MARKS.fromStart : MAZE.toExit),
  legend,
};
