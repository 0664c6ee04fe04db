// The words for comparing a table of distances.

import type { Phrase } from "../../strings/phrase.js";

export const TABLES = {
  addLine: [
    "Add this line where a cell leaves your queue, with your own names:",
    "在格子出队的地方加上这一行，变量名换成你自己的：",
  ],
  codeLanguage: ["Programming language", "编程语言"],
  runIt: ["Run it on this board.", "用这个棋盘运行。"],
  copyInput: ["Copy the input", "复制输入"],
  pasteIt: ["Paste what it prints.", "粘贴它的输出。"],
  anyTable: ["A list, matrix or map of distances will do too.", "距离的列表、矩阵或字典也可以。"],
  compare: ["Compare", "对比"],
  openFile: ["Open a file…", "打开文件……"],
  heldText: ["{count} characters were pasted: too many to show.", "已粘贴 {count} 个字符，内容太长，不予显示。"],
  heldFile: ["From the file {name}.", "读取的是文件 {name}。"],
  cut: [
    "This output was cut short, so cells are missing from it. Print it in full, or use a smaller board.",
    "这段输出被截断了，缺少一些格子。请完整输出，或者换一个小一些的棋盘。",
  ],
  unreadHint: ["Check that it was printed for the board on show.", "请确认它是针对当前这个棋盘输出的。"],

  allRight: ["Every distance is right.", "所有距离都正确。"],
  afterGoal: [
    "If your answer is still wrong, look at what you return, and when: the goal’s distance, or -1.",
    "如果答案仍然不对，请检查返回的值和时机：应返回终点的距离，到不了则返回 -1。",
  ],
  afterMean: [
    "If your answer is still wrong, look at what follows the search: the sum, the division and the rounding.",
    "如果答案仍然不对，请检查搜索之后的部分：求和、除法和舍入。",
  ],
  strays: [
    "You also have {count|distance|distances} for places off the board: check your bounds.",
    "另外还有 {count} 个距离落在棋盘之外：请检查边界判断。",
  ],
  fromOne: [
    "Your start has 1, so your answer must take 1 off each distance.",
    "你的起点距离是 1，所以计算答案时每个距离都要减 1。",
  ],
  onlyOne: ["No other cell differs.", "其他格子都一致。"],
  differing: [
    "{count} cells differ, and this is the nearest to the start.",
    "共有 {count} 个格子不一致，这是离起点最近的一个。",
  ],
  changed: ["{count|cell gets|cells get} a wrong distance.", "有 {count} 个格子的距离算错了。"],
  changedFirst: ["The first is {cell}: {given} for {right}.", "第一个是 {cell}：应为 {right}，却算成 {given}。"],
  alike: ["Suspect, with this very table: {name}", "可能是（输出的表完全相同）：{name}"],

  // How it was read
  readAs: ["Read as {layout}", "读作：{layout}"],
  layout: ["Layout", "格式"],
  list: ["a list", "列表"],
  matrix: ["a matrix", "矩阵"],
  cells: ["cell and distance", "格子和距离"],
  places: ["row, column and distance", "行、列和距离"],
  counted: ["{shape}, from {first}", "{shape}，从 {first} 开始编号"],
  lopsided: [
    "{shape}, with rows from {first} and columns from {firstColumn}",
    "{shape}，行从 {first}、列从 {firstColumn} 开始",
  ],
  stride: ["{layout}, as row × {stride} + column", "{layout}，编号为 行 × {stride} + 列"],
  positions: [
    "{layout}, with the cell in place {key} and the distance in place {distance}",
    "{layout}，格子在第 {key} 项，距离在第 {distance} 项",
  ],
  numbered: ["{layout}, in order of number", "{layout}，按编号顺序排列"],
  flipped: ["{layout}, bottom row first", "{layout}，最下面一行在前"],
  transposed: ["{layout}, rows as columns", "{layout}，行列互换"],
  landed: ["{layout}, by landing square", "{layout}，按落点记录"],
  zeroFill: ["0 means not reached", "0 表示未到达"],
  countsFromOne: ["The start has distance 1", "起点的距离记为 1"],
  recordsLandings: ["I record where a roll lands, before its jump", "我记录的是掷骰的落点，而不是跳转的终点"],
} satisfies Record<string, Phrase>;
