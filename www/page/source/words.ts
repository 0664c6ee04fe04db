import type { Phrase } from "../../strings/phrase.js";

/** What the text box says. */
export const WORDS = {
  paste: ["Paste a test case", "粘贴测试用例"],
  "too-long": [
    "This text is too long to show here. Copy and Save still work.",
    "文本太长，无法在此显示；仍可复制和保存。",
  ],
  "read-as": ["Read as", "读取格式"],
  "write-as": ["Write as", "输出格式"],
  detect: ["Detect", "自动识别"],
  leetcode: ["LeetCode 909", "力扣 909"],
  lanqiao: ["Lanqiao", "蓝桥杯"],
  hackerrank: ["HackerRank", "HackerRank"],
  baekjoon: ["Baekjoon 16928", "Baekjoon 16928"],
  gfg: ["GeeksforGeeks", "GeeksforGeeks"],
  json: ["JSON", "JSON"],
  pairs: ["Pairs", "数对"],
  picture: ["Picture", "字符图"],
  "read-snakes": [
    "{format}: {ladders|ladder|ladders}, {snakes|snake|snakes} on {rows} × {columns}. Answer: {answer}.",
    "{format}：{rows} × {columns}，{ladders} 架梯子，{snakes} 条蛇。答案：{answer}。",
  ],
  "read-maze": [
    "{format}: {portals|portal|portals} on {rows} × {columns}. Answer: {answer}.",
    "{format}：{rows} × {columns}，{portals} 个传送门。答案：{answer}。",
  ],
  "jump-on-first": [
    " The jump from square 1 never fires: nothing lands there.",
    "方格 1 上的跳转永远不会触发：没有哪次掷骰会落在那里。",
  ],
  "jump-on-last": [" The jump from the last square fires like any other.", "最后一格上的跳转与其他格一样会触发。"],
  "with-walls": [" It has {count|wall|walls}.", "另有 {count} 面墙。"],
  "all-jumps": [" No value is -1: is this really a board’s matrix?", "其中没有 -1，这真的是棋盘矩阵吗？"],
  truncated: [" Only the text’s first case was read.", "只读取了文本中的第一个用例。"],
  "which-board": ["Board", "棋盘"],
  "nth-board": ["{n} of {count}", "第 {n} 个，共 {count} 个"],
  "show-place": ["Show me", "定位"],
  open: ["Open file", "打开文件"],
  save: ["Save file", "保存文件"],
  "bad-file": [
    "“{name}” is not a text file in UTF-8, UTF-16 or GBK.",
    "“{name}”不是 UTF-8、UTF-16 或 GBK 编码的文本文件。",
  ],
} satisfies Record<string, Phrase>;
