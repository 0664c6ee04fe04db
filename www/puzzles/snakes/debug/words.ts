// Bugs in snakes and ladders, in words.

import type { Phrase } from "../../../strings/phrase.js";

export const SNAKES_BUGS = {
  checkupLead: [
    "Run your code on these {count} boards. LeetCode takes them as custom test cases.",
    "用你的代码运行这 {count} 个棋盘。在力扣上可以把它们用作自定义测试用例。",
  ],

  // The first wrong square
  missedRoll: [
    "From {from}, at distance {before}, a roll of {roll} reaches {to}, but {claim}.",
    "从距离为 {before} 的 {from} 掷出 {roll} 就能到 {to}，但{claim}。",
  ],
  missedJump: [
    "From {from}, at distance {before}, a roll of {roll} takes the {kind} on {landed} to {to}, but {claim}.",
    "从距离为 {before} 的 {from} 掷出 {roll}，经 {landed} 上的{kind}就能到 {to}，但{claim}。",
  ],
  stayed: [
    "You have {cell} at distance {given}, but a roll to {cell} goes on by the {kind} to {to}.",
    "你的表里 {cell} 的距离是 {given}，但掷到 {cell} 之后必须顺着{kind}到 {to}。",
  ],
  tooSoon: [
    "You have {cell} at distance {given}, but no roll from {sources} ends there.",
    "你的表里 {cell} 的距离是 {given}，但从{sources}掷骰都不会停在那里。",
  ],
  atZero: [
    "You have {cell} at distance 0, which only the start has.",
    "你的表里 {cell} 的距离是 0，但只有起点的距离才是 0。",
  ],
  oneSource: ["square {list}", "方格 {list} "],
  fewSources: ["squares {list}", "方格 {list} "],
  manySources: ["a square at distance {before}", "距离为 {before} 的方格"],
  endsOn: ["The {kind} on {landed} ends on {to}.", "{landed} 上的{kind}通到 {to}。"],
  chained: ["That would take a second jump, from {from}.", "那需要从 {from} 再跳一次。"],

  // Where to look
  lookStart: ["Look at what you first put in the queue, and at its distance.", "请检查最初放入队列的方格及其距离。"],
  lookRolls: [
    "Look at your loop over rolls: its range, each break or continue in it, and the test for a visited square.",
    "请检查枚举点数的循环：它的范围、其中的每个 break 和 continue，以及判断是否访问过的条件。",
  ],
  lookJump: [
    "Look at where you follow a jump, and at what can skip it: test and mark only the square where a move ends.",
    "请检查跟随跳转的代码，以及可能跳过它的条件：只应检查和标记一步最终停留的方格。",
  ],
  lookStayed: [
    "Look at how you find a square’s jump, and queue only its end.",
    "请检查查找方格上跳转的代码，并且只把跳转的终点加入队列。",
  ],
  lookChained: ["Take one jump a move: if, not while.", "每步最多跳一次：用 if，不要用 while。"],
  lookEnd: [
    "Look at where you read a jump’s end, and at whether your squares count from 0 or 1.",
    "请检查读取跳转终点的代码，以及方格是从 0 还是从 1 开始编号。",
  ],
  lookExtra: [
    "Look at your largest roll, where you add 1 to the distance, and whether you see a jump that is not there.",
    "请检查最大的点数、给距离加 1 的位置，以及是否读到了并不存在的跳转。",
  ],
  entry: [
    "Check too that you read square {cell} from board[{row}][{column}], which is {value}.",
    "另请确认方格 {cell} 读的是 board[{row}][{column}]，它的值是 {value}。",
  ],

  // A suspect's route
  rightRoute: ["Right: {route}", "正确：{route}"],
  wrongRoute: ["Mistaken: {route}", "错误：{route}"],
  route: ["{moves} ({count|move|moves})", "{moves}（{count} 步）"],
  noRoute: ["no route", "无路可走"],
  illegal: [
    "Move {n} breaks the rules: a roll to {landed} ends on {end}, not on {to}.",
    "第 {n} 步不合规则：落在 {landed} 后应停在 {end}，而不是 {to}。",
  ],
  illegalStart: [
    "Move 1 breaks the rules: the first move is a roll from square {start}.",
    "第 1 步不合规则：第一步应当从方格 {start} 掷骰。",
  ],
  missed: ["The mistake misses move {n}.", "错误解法漏掉了第 {n} 步。"],
  counted: [
    "The route has {answer|move|moves}, and so {given} squares.",
    "这条路径有 {answer} 步，因此经过 {given} 个方格。",
  ],
} satisfies Record<string, Phrase>;
