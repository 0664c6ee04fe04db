import type { Phrase } from "./phrase.js";

/** The names of the marks that every puzzle shares, and of a cell's states. */
export const MARKS = {
  unseen: ["not seen", "未发现"],
  notReached: ["not reached before the search stopped", "搜索停止前未到达"],
  unreachable: ["unreachable", "不可达"],
  frontier: ["frontier (in the queue)", "前沿（在队列中）"],
  expanded: ["expanded", "已扩展"],
  landed: ["landed on, never stood on", "落到过，但没停留"],
  wall: ["wall", "墙"],
  current: ["current", "当前"],
  fromStart: ["moves from the start", "距起点的步数"],
  move: ["move", "移动"],
  skipped: ["skipped move", "跳过的移动"],
  tree: ["from its parent", "来自父节点"],
  route: ["shortest route", "最短路径"],
  highlight: ["highlighted", "强调"],
  goal: ["goal", "终点"],
} satisfies Record<string, Phrase>;
