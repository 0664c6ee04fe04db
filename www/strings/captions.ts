import type { Phrase } from "./phrase.js";

/** The captions that every puzzle shares. Those of the first and last frame are in each puzzle's `words.ts`. */
export const CAPTIONS = {
  // One step
  expand: [
    "Take {cell}, at distance {distance}, from the front of the queue.",
    "从队首取出 {cell}，它的距离是 {distance}。",
  ],
  fresh: ["New: distance {distance}.", "新发现：距离 {distance}。"],
  goal: ["That is the goal, at distance {distance}: stop.", "到达终点，距离 {distance}，停止搜索。"],
  seen: ["Seen already: skip.", "已经见过，跳过。"],

  // A whole cell or layer
  cell: [
    "{cell}, at distance {distance}, adds {count|new cell|new cells} to the queue.",
    "{cell} 的距离是 {distance}，它把 {count} 个新格子加入队列。",
  ],
  layer: [
    "Expanded the {size|cell|cells} at distance {distance}, and found {count|new cell|new cells} at distance {next}.",
    "扩展了距离为 {distance} 的 {size} 个格子，找到 {count} 个距离为 {next} 的新格子。",
  ],
  cutLayer: [
    "Expanded {done} of the {size} cells at distance {distance}: the goal was found part-way, at distance {next}.",
    "距离为 {distance} 的 {size} 个格子只扩展了 {done} 个：中途就找到了终点，距离 {next}。",
  ],
  stop: ["It reaches the goal, so the search stops.", "它到达了终点，搜索就此停止。"],
  solved: ["Answer: {answer|move|moves}. {route}", "答案：{answer} 步。{route}"],
  noBoard: ["No board yet.", "还没有棋盘。"],
} satisfies Record<string, Phrase>;
