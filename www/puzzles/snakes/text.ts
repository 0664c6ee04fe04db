// A snakes board in the page's text box.

import type { Board } from "../../api/types.js";
import { type Phrase, phrase } from "../../strings/phrase.js";
import type { TextPuzzle } from "../text.js";

const WORDS = {
  contents: ["{ladders|ladder|ladders}, {snakes|snake|snakes}", "{ladders} 架梯子，{snakes} 条蛇"],
  jumpOnFirst: [
    "The jump from square 1 is never taken, because no roll lands there.",
    "方格 1 上的跳转永远不会触发：没有哪次掷骰会落在那里。",
  ],
  jumpOnLast: ["The jump from the last square is taken like any other.", "最后一格上的跳转与其他格一样会触发。"],
  allJumps: [
    "No value is -1. If these are pairs, open Formats and files, and read them as Pairs.",
    "其中没有 -1。如果这是数对，请在“格式与文件”中把“读取格式”选为“数对”。",
  ],
} satisfies Record<string, Phrase>;

export const snakesText: TextPuzzle<Extract<Board, { puzzle: "snakes" }>> = {
  formats: () => ["leetcode", "pairs"],
  handFormats: ["pairs"],

  contents({ jumps }) {
    const ladders = jumps.filter(([from, to]) => to > from).length;
    const snakes = jumps.filter(([from, to]) => to < from).length;
    return phrase(WORDS.contents, { ladders, snakes });
  },

  remarks({ rows, columns, jumps, start }, format) {
    const last = rows * columns;
    // A short list of pairs can happen to be a valid matrix.
    if (format === "leetcode" && jumps.length === last) return [WORDS.allJumps];
    const leaves = (square: number): boolean => jumps.some(([from, to]) => from === square && to !== square);
    const remarks: Phrase[] = [];
    if (start === undefined && leaves(1)) remarks.push(WORDS.jumpOnFirst);
    if (leaves(last)) remarks.push(WORDS.jumpOnLast);
    return remarks;
  },
};
