// A maze in the page's text box.

import type { Board } from "../../api/types.js";
import { type Phrase, phrase } from "../../strings/phrase.js";
import type { TextPuzzle } from "../text.js";

/** The longest side that is still easier to read as a picture than as cell numbers. */
const LARGEST_PICTURE = 40;

const WORDS = {
  portals: ["{portals|portal|portals}", "{portals} 个传送门"],
  withWalls: ["{portals|portal|portals}, {walls|wall|walls}", "{portals} 个传送门，{walls} 面墙"],
} satisfies Record<string, Phrase>;

export const mazeText: TextPuzzle<Extract<Board, { puzzle: "maze" }>> = {
  formats: ({ rows, columns }) => (Math.max(rows, columns) <= LARGEST_PICTURE ? ["lanqiao", "picture"] : ["lanqiao"]),

  contents: ({ portals, walls = [] }) =>
    phrase(walls.length > 0 ? WORDS.withWalls : WORDS.portals, { portals: portals.length, walls: walls.length }),
};
