// Bugs in the portal maze, in words.

import type { Phrase } from "../../../strings/phrase.js";

export const MAZE_BUGS = {
  checkupLead: [
    "Run your code on these {count} mazes, one at a time. The last may take a few seconds.",
    "用你的代码逐个运行这 {count} 个迷宫。最后一个可能需要几秒钟。",
  ],

  // The first wrong cell
  missedWalk: [
    "From {from}, at distance {before}, a step {direction} reaches {cell}, but {claim}.",
    "从距离为 {before} 的 {from} {direction}走一步就能到 {cell}，但{claim}。",
  ],
  missedPortal: [
    "From {from}, at distance {before}, a portal reaches {cell}, but {claim}.",
    "从距离为 {before} 的 {from} 经传送门就能到 {cell}，但{claim}。",
  ],
  up: ["up", "向上"],
  down: ["down", "向下"],
  left: ["left", "向左"],
  right: ["right", "向右"],
  tooSoon: [
    "You have {cell} at distance {given}, but no step or portal leads there from a cell at distance {before}.",
    "你的表里 {cell} 的距离是 {given}，但从距离为 {before} 的格子步行或传送都到不了那里。",
  ],
  atZero: [
    "You have {cell} at distance 0, but the search starts on {start}.",
    "你的表里 {cell} 的距离是 0，但搜索应从 {start} 出发。",
  ],
  free: [
    "You have {cell} at distance {given}, the same as {from} at the other end of its portal.",
    "你的表里 {cell} 的距离是 {given}，和传送门另一端的 {from} 一样。",
  ],
  leadsTo: ["The portal on {from} leads to {to}.", "{from} 的传送门通向 {to}。"],
  wall: ["You have {cell} at distance {given}, but it is a wall.", "你的表里 {cell} 的距离是 {given}，但它是墙。"],

  // Where to look
  lookStart: [
    "Look at what you first put in the queue: give it distance 0, and mark it as visited at once.",
    "请检查最初放入队列的格子：它的距离应为 0，并且要立即标记为已访问。",
  ],
  lookWalks: [
    "Look at your list of directions, your bounds check, and whether a portal stops the cell from walking too.",
    "请检查方向数组、边界判断，以及有传送门的格子是否还能步行。",
  ],
  lookPortals: [
    "Look at how you store portals: each goes both ways, and all must be read.",
    "请检查传送门的存储方式：每个都是双向的，而且要全部读入。",
  ],
  lookHub: [
    "{from} has several portals. Look at whether you store them all, both ways, and whether your loop tries every one.",
    "{from} 有多个传送门。请检查是否把它们都双向存了下来，以及循环是否尝试了每一个。",
  ],
  lookQueue: [
    "If those are right, check that you take cells from the front of the queue, and add just 1.",
    "如果这些都没问题，请确认是从队首取格子，并且距离只加 1。",
  ],
  lookFree: ["A teleport is a move: add 1, as for a step.", "传送也是一步：应和步行一样加 1。"],
  lookEnds: [
    "Look at how you read a portal’s four numbers: row, column, row, column, each from 1.",
    "请检查传送门四个数的读法：依次是行、列、行、列，都从 1 开始。",
  ],
  lookExtra: [
    "Look at your list of directions, at the ends of rows, and at how you number the cells of a portal.",
    "请检查方向数组、行首行尾的处理，以及传送门格子的编号方式。",
  ],
  lookWall: ["Look at where you test a neighbour before you queue it.", "请检查把相邻格子加入队列之前的判断。"],

  // A suspect's arithmetic
  "exit-not-counted": [
    "{sum} / {fewer} = {given}, but there are {reached} cells: {sum} / {reached} = {answer}.",
    "{sum} / {fewer} = {given}，但一共有 {reached} 个格子：{sum} / {reached} = {answer}。",
  ],
  "sum-overflow": [
    "The sum {sum} wraps to {wrapped}, and {wrapped} / {reached} = {given}.",
    "总和 {sum} 溢出成 {wrapped}，而 {wrapped} / {reached} = {given}。",
  ],
  "printf-rounding": [
    "{sum} / {reached} = {mean}: half up gives {answer}, and printf gives {given}.",
    "{sum} / {reached} = {mean}：四舍五入得 {answer}，printf 得 {given}。",
  ],
  "integer-division": [
    "{sum} / {reached} = {answer}, which integer division cuts to {given}.",
    "{sum} / {reached} = {answer}，整数除法把它截成了 {given}。",
  ],
} satisfies Record<string, Phrase>;
