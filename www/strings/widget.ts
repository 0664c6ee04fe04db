import type { Phrase } from "./phrase.js";

/** Everything that the widget says. */
export const WIDGET = {
  // Captions
  "start-snakes": [
    "Square 1 is the start, at distance 0. It is all that the queue holds.",
    "方格 1 是起点，距离为 0。队列里只有它。",
  ],
  "start-maze": [
    "Every move can be reversed, so one search backwards from the exit {cell} finds every cell’s distance to it.",
    "每一步都可逆，所以从终点 {cell} 反向搜索一次，就能得到所有格子到终点的距离。",
  ],
  expand: [
    "Take {cell}, at distance {distance}, from the front of the queue.",
    "从队首取出 {cell}，它的距离是 {distance}。",
  ],
  roll: ["From {from}, roll {roll} to {landed}. ", "从 {from} 掷出 {roll}，走到 {landed}。"],
  ladder: [
    "From {from}, roll {roll} to {landed}; the ladder climbs to {to}. ",
    "从 {from} 掷出 {roll} 到 {landed}，顺梯子爬到 {to}。",
  ],
  snake: [
    "From {from}, roll {roll} to {landed}; the snake drops to {to}. ",
    "从 {from} 掷出 {roll} 到 {landed}，顺着蛇滑到 {to}。",
  ],
  walk: ["From {from}, walk to {to}. ", "从 {from} 走到 {to}。"],
  portal: ["From {from}, teleport to {to} for one move. ", "从 {from} 花一步传送到 {to}。"],
  fresh: ["New: distance {distance}.", "新发现：距离 {distance}。"],
  goal: ["The last square, at distance {distance}: stop.", "到达终点，距离 {distance}，停止搜索。"],
  seen: ["Seen already: skip.", "已经见过，跳过。"],
  "cell-done": [
    "{cell}, at distance {distance}, adds {count|new cell|new cells} to the queue.",
    "{cell} 的距离是 {distance}，它把 {count} 个新格子加入队列。",
  ],
  "layer-done": [
    "Distance {distance} has {size|cell|cells}, which found {count} at distance {next}.",
    "距离 {distance} 的一层有 {size} 个格子，找到 {count} 个距离为 {next} 的格子。",
  ],
  found: ["Answer: {answer|move|moves}.", "答案：{answer} 步。"],
  "no-route": [
    "Answer: -1. The queue is empty and {highest} is the highest square reached: every roll from it lands on a snake.",
    "答案：-1。队列已空，最高只能停在 {highest}：从那里无论掷出几点都会遇到蛇。",
  ],
  mean: [
    "Answer: {answer}. Sum of distances / cells = {sum} / {reached} = {answer}.",
    "答案：{answer}。距离之和 / 格子数 = {sum} / {reached} = {answer}。",
  ],
  "cut-off": [" {count|cell|cells} cannot reach the exit.", "有 {count} 个格子到不了终点。"],
  "no-board": ["No board yet.", "还没有棋盘。"],

  // Legend and cell states
  legend: ["Legend", "图例"],
  unseen: ["not seen", "未发现"],
  "unseen-stopped": ["not reached before the search stopped", "搜索停止前未到达"],
  "unseen-never": ["unreachable", "不可达"],
  frontier: ["frontier (in the queue)", "前沿（在队列中）"],
  expanded: ["expanded", "已扩展"],
  current: ["current", "当前"],
  candidate: ["within one roll", "一次掷骰可及"],
  landed: ["landed on, never stood on", "落到过，但没停留"],
  wall: ["wall", "墙"],
  ring: ["portal", "传送门"],
  heat: ["Distance to the exit, by percentile", "到终点的距离（按百分位着色）"],

  // Panels
  details: ["Search details", "搜索详情"],
  queue: ["Queue", "队列"],
  "queue-empty": ["empty", "空"],
  layer: ["distance {distance}", "距离 {distance}"],
  code: ["Pseudocode", "伪代码"],
  "name-snakes": ["Square {cell}", "方格 {cell}"],
  "name-maze": ["Cell {cell}", "格子 {cell}"],
  index: ["Index", "下标"],
  state: ["State", "状态"],
  distance: ["Distance", "距离"],
  parent: ["Parent", "父节点"],
  route: ["Route", "路径"],
  jump: ["Jumps to", "跳到"],
  portals: ["Portals to", "传送到"],
  moves: ["{count|move|moves}", "{count} 步"],
  even: ["q is even: left to right", "q 为偶数：从左到右"],
  odd: ["q is odd: right to left", "q 为奇数：从右到左"],
  backwards: [
    "The search runs backwards from the exit: one search then serves every cell, and a cell’s parent is its next move.",
    "搜索从终点反向进行：一次搜索就覆盖所有格子，父节点就是它的下一步。",
  ],
  close: ["Close", "关闭"],

  // Controls
  "board-snakes": [
    "Snakes and ladders, {rows} by {columns}. Arrow keys move a cursor.",
    "蛇梯棋，{rows} 行 {columns} 列。方向键移动光标。",
  ],
  "board-maze": [
    "Portal maze, {rows} by {columns}. Arrow keys move a cursor.",
    "传送门迷宫，{rows} 行 {columns} 列。方向键移动光标。",
  ],
  restart: ["Restart", "重新开始"],
  back: ["Step back", "后退一步"],
  play: ["Play", "播放"],
  pause: ["Pause", "暂停"],
  forward: ["Step forward", "前进一步"],
  step: ["Step", "步骤"],
  grain: ["Step size", "步长"],
  "grain-move": ["By move", "逐步"],
  "grain-cell": ["By cell", "逐格"],
  "grain-layer": ["By layer", "逐层"],
  speed: ["Speed", "速度"],
  help: ["Keys", "快捷键"],
  "zoom-in": ["Zoom in", "放大"],
  "zoom-out": ["Zoom out", "缩小"],
  fit: ["Whole board", "显示全图"],
  left: ["Pan left", "向左平移"],
  right: ["Pan right", "向右平移"],
  up: ["Pan up", "向上平移"],
  down: ["Pan down", "向下平移"],
  keys: [
    "Space:play or pause|, .:step back, forward|Home End:first, last step|← ↑ → ↓:move the cursor; with Shift, pan|+ − 0:zoom in, out, whole board|Ctrl-wheel:zoom; right-drag pans|Esc:cancel",
    "空格:播放或暂停|, .:后退、前进一步|Home End:第一步、最后一步|← ↑ → ↓:移动光标；加 Shift 平移|+ − 0:放大、缩小、全图|Ctrl-滚轮:缩放；右键拖动平移|Esc:取消",
  ],
  "keys-edit": [
    "|Drag:add a link, or move its end; Shift always adds|Enter:start or finish a link|M:move a link’s end|Delete:remove a link|W E:wall, exit|Ctrl-Z Ctrl-Y:undo, redo",
    "|拖动:添加连线或移动端点；按住 Shift 总是添加|Enter:开始或完成连线|M:移动端点|Delete:删除连线|W E:墙、终点|Ctrl-Z Ctrl-Y:撤销、重做",
  ],

  // Editing
  "add-snakes": ["Add jump", "添加蛇/梯子"],
  "add-maze": ["Add portal", "添加传送门"],
  "tool-move": ["Move end", "移动端点"],
  "tool-unlink": ["Remove", "删除"],
  "tool-wall": ["Walls", "墙"],
  "tool-exit": ["Exit", "终点"],
  "ask-link": ["Choose where it starts.", "请选择起点。"],
  "ask-move": ["Choose the end to move.", "请选择要移动的端点。"],
  "ask-unlink": ["Choose an end of the link to remove.", "请选择要删除的连线的一端。"],
  "ask-wall": ["Tap or drag to build walls. Start on a wall to erase.", "点按或拖动来砌墙；从墙上开始则是擦除。"],
  "ask-exit": ["Choose the new exit.", "请选择新的终点。"],
  "ask-target": ["From {cell} to where? Choose a cell.", "从 {cell} 到哪里？请选择一个格子。"],
  undo: ["Undo", "撤销"],
  redo: ["Redo", "重做"],
  setup: ["Board…", "棋盘…"],
  rows: ["Rows", "行数"],
  columns: ["Columns", "列数"],
  resize: ["Resize", "调整大小"],
  seed: ["Seed", "种子"],
  random: ["Random", "随机生成"],
  clear: ["Clear", "清空"],
  "effect-snakes": ["{before} → {after|move|moves}", "{before} → {after} 步"],
  "effect-none": ["The answer is still {after}", "答案仍是 {after}"],
  "effect-blocked": ["{before} → -1: no route", "{before} → -1：无法到达"],
  "effect-maze": ["Mean distance {before} → {after}", "平均距离 {before} → {after}"],
  dropped: [
    ". {count|link|links} no longer fitted; Undo brings them back.",
    "。{count} 条连线放不下，已移除；撤销可恢复。",
  ],
} satisfies Record<string, Phrase>;

export type WidgetKey = keyof typeof WIDGET;
