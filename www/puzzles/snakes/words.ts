// Snakes and ladders in words.

import type { Hop, Inspection, Summary } from "../../engine/types.js";
import { literal, type Phrase, phrase } from "../../strings/phrase.js";
import type { Words } from "../puzzle.js";

export const SNAKES = {
  name: ["Snakes and Ladders", "蛇梯棋"],
  title: ["Square {cell}", "方格 {cell}"],

  // Captions
  opening: [
    "Square 1 is the start, at distance 0. It is all that the queue holds.",
    "方格 1 是起点，距离为 0。队列里只有它。",
  ],
  openingOffBoard: [
    "The token starts off the board, on 0, at distance 0. It is all that the queue holds.",
    "棋子从棋盘外的 0 出发，距离为 0。队列里只有它。",
  ],
  roll: ["From {from}, roll {roll} to {landed}.", "从 {from} 掷出 {roll}，走到 {landed}。"],
  climb: [
    "From {from}, roll {roll} to {landed}; the ladder climbs to {to}.",
    "从 {from} 掷出 {roll} 到 {landed}，顺梯子爬到 {to}。",
  ],
  slide: [
    "From {from}, roll {roll} to {landed}; the snake drops to {to}.",
    "从 {from} 掷出 {roll} 到 {landed}，顺着蛇滑到 {to}。",
  ],
  noRoute: [
    "Answer: -1. The queue is empty and {highest} is the highest square reached: every roll from it lands on a snake.",
    "答案：-1。队列已空，最高只能停在 {highest}：从那里无论掷出几点都会遇到蛇。",
  ],

  // Legend and inspector
  ladder: ["ladder", "梯子"],
  snake: ["snake", "蛇"],
  ladderBadge: ["ladder, and its top", "梯子及其顶端"],
  snakeBadge: ["snake, and its tail", "蛇及其尾端"],
  candidate: ["within one roll", "一次掷骰可及"],
  die: ["roll", "点数"],
  even: ["# q is even: left to right", "# q 为偶数：从左到右"],
  odd: ["# q is odd: right to left", "# q 为奇数：从右到左"],

  // Editing
  add: ["Add jump", "添加蛇/梯子"],
  offBoard: ["Start on 0", "从 0 出发"],
  link: ["{kind} from {from} to {to}", "从 {from} 到 {to} 的{kind}"],
  startsOff: ["The token now starts off the board.", "棋子现在从棋盘外出发。"],
  startsOn: ["The token now starts on square 1.", "棋子现在从方格 1 出发。"],
} satisfies Record<string, Phrase>;

/** As in " → 2↑15". */
function hopText({ via, landed, to }: Hop): string {
  const jump = via === "roll" ? "" : (via === "ladder" ? "↑" : "↓") + to.cell;
  return ` → ${landed.cell}${jump}`;
}

/** The working from a square's index to its row and column, which is where most solutions go wrong. */
function working({ rows, columns }: Summary, { numbering, spot }: Inspection): Phrase[] {
  if (!numbering) return [];
  const { index, quotient, remainder, isReversed } = numbering;
  return [
    literal(`q = ${index} // ${columns} = ${quotient}, r = ${index} % ${columns} = ${remainder}`),
    literal(`row = ${rows} - 1 - q = ${spot.row}`),
    isReversed ? SNAKES.odd : SNAKES.even,
    literal(`column = ${isReversed ? `${columns} - 1 - r` : "r"} = ${spot.column}`),
  ];
}

export const words: Words = {
  name: SNAKES.name,
  nameOf: ({ cell }) => `${cell}`,
  titleOf: ({ cell }) => phrase(SNAKES.title, { cell }),
  move({ via, from, landed, to, roll = 0 }) {
    const template = via === "roll" ? SNAKES.roll : via === "ladder" ? SNAKES.climb : SNAKES.slide;
    return phrase(template, { from: from.cell, landed: landed.cell, to: to.cell, roll });
  },
  link: ({ via, from, to }) =>
    phrase(SNAKES.link, { kind: via === "ladder" ? SNAKES.ladder : SNAKES.snake, from: from.cell, to: to.cell }),
  route({ source }, { opening, closing }) {
    const gap = closing.length > 0 ? " → …" : "";
    return source.cell + opening.map(hopText).join("") + gap + closing.map(hopText).join("");
  },
  opening: ({ hasStart }) => (hasStart ? SNAKES.openingOffBoard : SNAKES.opening),
  ending({ outcome }) {
    const deadEnd = outcome.kind === "blocked" ? outcome.deadEnd : undefined;
    return phrase(SNAKES.noRoute, { highest: deadEnd?.cell ?? "" });
  },
  landmarks(before, after) {
    if (before.hasStart === after.hasStart) return undefined;
    return after.hasStart ? SNAKES.startsOff : SNAKES.startsOn;
  },
  lesson: (summary, cell) => ({ code: working(summary, cell) }),
};
