// The portal maze in words.

import type { Hop, Spot, Summary } from "../../engine/types.js";
import { grouped, type Phrase, phrase, sentences } from "../../strings/phrase.js";
import type { Words } from "../puzzle.js";

export const MAZE = {
  name: ["Portal maze", "传送门迷宫"],
  title: ["Cell {cell} {place}", "格子 {cell} {place}"],

  // Captions
  opening: [
    "Every move can be reversed, so one search backwards from the exit {cell} finds every cell’s distance to it.",
    "每一步都可逆，所以从终点 {cell} 反向搜索一次，就能得到所有格子到终点的距离。",
  ],
  openingForwards: [
    "The start {cell} is at distance 0. The search runs forwards from it until it discovers the exit.",
    "起点 {cell} 的距离为 0。从它正向搜索，直到发现终点。",
  ],
  walk: ["From {from}, walk to {to}.", "从 {from} 走到 {to}。"],
  teleport: ["From {from}, teleport to {to} for one move.", "从 {from} 花一步传送到 {to}。"],
  mean: [
    "Answer: {answer}. Sum of distances / cells = {sum} / {reached} = {answer}.",
    "答案：{answer}。距离之和 / 格子数 = {sum} / {reached} = {answer}。",
  ],
  cutOff: ["{count|cell|cells} cannot reach the exit.", "有 {count} 个格子到不了终点。"],
  noRoute: ["Answer: -1. The queue is empty, and walls cut the exit off.", "答案：-1。队列已空，终点被墙隔开了。"],

  // Legend and inspector
  toExit: ["moves to the exit", "到终点的步数"],
  portalMark: ["portal (+1)", "传送门（+1）"],
  startMark: ["start", "起点"],
  backwards: [
    "The search runs backwards from the exit: one search then serves every cell, and a cell’s parent is its next move.",
    "搜索从终点反向进行：一次搜索就覆盖所有格子，父节点就是它的下一步。",
  ],

  // Editing
  add: ["Add portal", "添加传送门"],
  walls: ["Walls", "墙"],
  exit: ["Exit", "终点"],
  start: ["Start", "起点"],
  askWall: ["Tap or drag to build walls. Start on a wall to erase.", "点按或拖动来砌墙；从墙上开始则是擦除。"],
  askExit: ["Choose the new exit.", "请选择新的终点。"],
  askStart: ["Choose a cell to search from, or the start to remove it.", "请选择搜索的起点；再选一次起点则移除它。"],
  link: ["portal between {from} and {to}", "连接 {from} 和 {to} 的传送门"],
  exitMoved: ["The exit is now {cell}.", "终点现在是 {cell}。"],
  startMoved: ["The start is now {cell}.", "起点现在是 {cell}。"],
  startRemoved: ["The start is gone.", "起点已移除。"],
} satisfies Record<string, Phrase>;

const nameOf = ({ row, column }: Spot): string => `(${row + 1}, ${column + 1})`;
const arrowOf = (hop: Hop): string => (hop.via === "portal" ? "⇒" : "→");

function ending({ outcome, answer, last, wallCount, reached }: Summary): Phrase {
  if (outcome.kind !== "measured") return MAZE.noRoute;
  const cutOff = last.cell - wallCount - reached;
  return sentences(
    phrase(MAZE.mean, { answer, sum: grouped(outcome.sum), reached: grouped(reached) }),
    cutOff > 0 && phrase(MAZE.cutOff, { count: grouped(cutOff) }),
  );
}

function landmarks(before: Summary, after: Summary): Phrase | undefined {
  const exit = nameOf(after.target);
  const startOf = ({ hasStart, source }: Summary): string => (hasStart ? nameOf(source) : "");
  const start = startOf(after);
  const changes: Phrase[] = [];
  if (exit !== nameOf(before.target)) changes.push(phrase(MAZE.exitMoved, { cell: exit }));
  if (start !== startOf(before)) changes.push(start ? phrase(MAZE.startMoved, { cell: start }) : MAZE.startRemoved);
  return changes.length > 0 ? sentences(...changes) : undefined;
}

export const words: Words = {
  name: MAZE.name,
  nameOf,
  titleOf: (spot) => phrase(MAZE.title, { cell: spot.cell, place: nameOf(spot) }),
  move: ({ via, from, to }) =>
    phrase(via === "portal" ? MAZE.teleport : MAZE.walk, { from: nameOf(from), to: nameOf(to) }),
  link: ({ from, to }) => phrase(MAZE.link, { from: nameOf(from), to: nameOf(to) }),
  route({ source, hasStart }, { opening, closing }) {
    const partsOf = (hops: Hop[]): string[] => hops.flatMap((hop) => [arrowOf(hop), nameOf(hop.to)]);
    const gap = closing.length > 0 ? ["→", "…"] : [];
    const parts = [nameOf(source), ...partsOf(opening), ...gap, ...partsOf(closing)];
    // A route is told as it is walked, towards the exit.
    return (hasStart ? parts : parts.reverse()).join(" ");
  },
  opening: ({ source, hasStart }) => phrase(hasStart ? MAZE.openingForwards : MAZE.opening, { cell: nameOf(source) }),
  ending,
  landmarks,
  lesson: ({ hasStart }) => (hasStart ? {} : { note: MAZE.backwards }),
};
