import type { Phrase } from "./phrase.js";

/** What the widget says while the reader takes the search's steps. */
export const PRACTICE = {
  hint: ["Hint", "提示"],
  askTake: ["Which cell leaves the queue next?", "下一个出队的是哪个格子？"],
  askDiscover: [
    "Choose each cell that {cell} discovers: {count} to go.",
    "选出 {cell} 发现的每个格子：还有 {count} 个。",
  ],
  nothingNew: ["{cell} discovers nothing new.", "{cell} 没有发现新格子。"],
  notFirst: ["{cell} is in the queue, but {front} was there first.", "{cell} 在队列里，但 {front} 比它先入队。"],
  hasLeft: ["{cell} has left the queue already.", "{cell} 已经出队了。"],
  notQueued: ["{cell} is not in the queue.", "{cell} 不在队列里。"],
  isWall: ["{cell} is a wall.", "{cell} 是墙。"],
  wasSeen: ["{cell} has been seen already.", "{cell} 已经见过了。"],
  jumpsOn: ["A move that lands on {cell} goes on to {to}.", "落在 {cell} 后会继续到 {to}。"],
  noMove: ["No move from {from} ends on {cell}.", "从 {from} 走一步到不了 {cell}。"],
  stopsFirst: ["The search stops at the goal without discovering {cell}.", "搜索到终点就停止了，不会发现 {cell}。"],
  hintTake: ["{cell} has waited longest.", "{cell} 等得最久。"],
  score: ["{right} right, {wrong} wrong, {hints|hint|hints}.", "对 {right} 次，错 {wrong} 次，提示 {hints} 次。"],
  done: ["Done:", "完成："],
} satisfies Record<string, Phrase>;
