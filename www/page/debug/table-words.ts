// The words for comparing a table of distances.

import type { Phrase } from "../../strings/phrase.js";

export const TABLES = {
  addLine: [
    "Add this line where a cell has left your queue and its distance is known, with your own names:",
    "在格子已经出队、距离也已确定的地方加上这一行，变量名换成你自己的：",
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
  unread: ["This cannot be read as the distances of the board on show.", "无法把这段输出读作当前棋盘的距离。"],
  linePlace: ["The added line must come after the cell’s distance is set.", "添加的那一行必须放在格子的距离确定之后。"],
  yours: ["{ours} (your {yours})", "{ours}（你记作 {yours}）"],

  // What the output shows besides its distances
  crashed: ["Your program stopped with an error: “{crash}”.", "你的程序因出错而中止：“{crash}”。"],
  noDistances: ["Your output has no distance above 0.", "你的输出里没有大于 0 的距离。"],
  falls: [
    "Your distances fall: {spot} leaves your queue at {distance}, just after a cell at {after}.",
    "你的距离变小了：距离为 {after} 的格子刚出队，{spot} 就以距离 {distance} 出队。",
  ],
  neverFalls: [
    "They never do if cells are taken from the front of the queue, not from the back as in a stack, and each is given its distance once, 1 more than the cell that found it.",
    "只要从队首取格子（而不是像栈那样从末尾取），每个格子的距离只确定一次、比发现它的格子大 1，距离就不会变小。",
  ],
  repeats: [
    "{spot} leaves your queue twice: at distance {first}, and again at {again}.",
    "{spot} 出队了两次：第一次距离是 {first}，第二次是 {again}。",
  ],
  skipIt: [
    "That is harmless only if your code skips it the second time, and neither stores nor adds that distance.",
    "只有第二次把它跳过、既不保存也不累加这个距离，结果才不受影响。",
  ],
  markStart: [
    "It is where the search starts, so mark it as visited from the outset.",
    "搜索正是从它开始的，一开始就应把它标记为已访问。",
  ],
  markOnEntry: [
    "A cell that is marked as it enters the queue cannot enter it again.",
    "入队时就标记的格子不会再次入队。",
  ],
  startIsOne: [
    "You count the start as 1, so each distance is 1 too high. Check that your answer allows for that: here it is {answer}.",
    "你把起点记为 1，所以每个距离都大 1。请确认答案已考虑这一点：这里应为 {answer}。",
  ],
  bothEnds: [
    "You also print squares where a jump starts, such as {spot}. No move ends there, so check that your code never rolls on from one. The answer here is {answer}.",
    "你还打印了跳转的起点，例如 {spot}。棋子不会停在那里，请确认代码不会从那里继续掷骰。这里的答案是 {answer}。",
  ],

  allRight: ["Every distance is right.", "所有距离都正确。"],
  afterGoal: [
    "If your answer for this board is wrong, look at what you return, and when: the goal’s distance, or -1.",
    "如果这个棋盘的答案不对，请检查返回的值和时机：应返回终点的距离，到不了则返回 -1。",
  ],
  afterMean: [
    "If your answer for this board is wrong, look at what follows the search: the sum, the division and the rounding.",
    "如果这个棋盘的答案不对，请检查搜索之后的部分：求和、除法和舍入。",
  ],
  strays: ["You have {count|distance|distances} for places off the board.", "有 {count} 个距离落在棋盘之外。"],
  searchIsRight: ["On this board, your search is right.", "在这个棋盘上，你的搜索是对的。"],
  nothingElse: ["The output shows no other fault.", "除此之外，输出里没有别的问题。"],
  mayCountFromOne: [
    "If you count from 1 on purpose, say so under “Read as”.",
    "如果你有意从 1 数起，请在下面的“读作”里勾选。",
  ],
  neverLeaves: [
    "Either it never enters your queue, or it is left there while later cells are taken, as from a stack.",
    "它要么从未入队，要么一直留在队列里，后来的格子却先被取走了，就像栈那样。",
  ],
  start: ["The search starts on {cell}, at distance 0, but {claim}.", "搜索从 {cell} 出发，距离为 0，但{claim}。"],
  later: ["you have it at {given}", "你的表里它是 {given}"],
  never: ["your output gives it no distance", "你的输出里没有它的距离"],
  atZero: [
    "You have {cell} at distance {given}, but the search starts on {start}.",
    "你的表里 {cell} 的距离是 {given}，但搜索应从 {start} 出发。",
  ],
  oneSource: ["square {cell}", "方格 {cell} "],
  anySource: ["a square at distance {before}", "距离为 {before} 的方格"],
  onlyOne: ["No other cell differs.", "其他格子都一致。"],
  differing: [
    "{count} cells differ, and this is the nearest to the start.",
    "共有 {count} 个格子不一致，这是离起点最近的一个。",
  ],
  alike: ["Suspect, with this very table: {name}", "可能是（输出的表完全相同）：{name}"],

  // How it was read
  readAs: ["Read as {layout}", "读作：{layout}"],
  layout: ["Table layout", "表的格式"],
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
