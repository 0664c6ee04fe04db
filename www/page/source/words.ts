import type { Assumption, Constraint } from "../../engine/reading.js";
import type { Phrase } from "../../strings/phrase.js";

/** What the text box says. */
export const WORDS = {
  paste: ["Paste a test case", "粘贴测试用例"],
  hint: [
    "A judge’s input, jumps such as 4->14, a maze of # and ., or a share link",
    "评测输入、形如 4->14 的跳转、用 # 和 . 画的迷宫，或分享链接",
  ],
  tooLong: [
    "This text is too long to show here. Copy and Save still work.",
    "文本太长，无法在此显示；仍可复制和保存。",
  ],
  readAs: ["Read as", "读取格式"],
  writeAs: ["Write as", "输出格式"],
  detect: ["Detect", "自动识别"],
  found: [
    "{format}: {contents} on {rows} × {columns}. Answer: {answer}.",
    "{format}：{rows} × {columns}，{contents}。答案：{answer}。",
  ],
  constraints: ["{format} may refuse this case. It needs {rules}.", "{format} 可能不接受这个用例，它要求{rules}。"],
  truncated: ["Only the text’s first case was read.", "只读取了文本中的第一个用例。"],
  earlierBoard: ["The board on show is the earlier one.", "现在显示的仍是之前的棋盘。"],
  whichBoard: ["Board", "棋盘"],
  nthBoard: ["{n} of {count}", "第 {n} 个，共 {count} 个"],
  showPlace: ["Show me", "定位"],
  open: ["Open file", "打开文件"],
  badFile: [
    "“{name}” is not a text file in UTF-8, UTF-16 or GBK.",
    "“{name}”不是 UTF-8、UTF-16 或 GBK 编码的文本文件。",
  ],
} satisfies Record<string, Phrase>;

export const ASSUMPTIONS: Record<Assumption, Phrase> = {
  "in-comment": ["The board was read from a comment.", "棋盘是从注释中读取的。"],
  "default-size": [
    "No size is given, so 100 squares are assumed. To change that, add a line such as “144 squares”.",
    "文本没有给出大小，按 100 格处理。如需更改，可加一行“144 格”。",
  ],
  "size-is-squares": [
    "The size is taken as {squares} squares, laid out as {rows} × {columns}.",
    "大小按 {squares} 个方格理解，排成 {rows} × {columns}。",
  ],
  "size-is-side": [
    "The size {rows} is taken as the side, since a jump lies beyond square {rows}.",
    "有跳转超出了方格 {rows}，所以大小 {rows} 按边长理解。",
  ],
  "size-line": ["The line above the matrix is taken as its size.", "矩阵上方的一行按矩阵的大小理解。"],
  "from-zero": [
    "The subscripts are taken to count from 0, so each square here is one higher.",
    "下标按从 0 数起理解，所以这里的方格编号都大 1。",
  ],
  "from-one": ["The subscripts are taken to count from 1.", "下标按从 1 数起理解。"],
  "start-off-board": [
    "A jump starts on square 1, so the token is taken to start off the board.",
    "方格 1 上有跳转，所以棋子按从棋盘之外出发处理。",
  ],
  oblong: ["The matrix is taken to be oblong. Is a row missing?", "矩阵按长方形处理。是不是漏了一行？"],
  "exit-is-last": ["There is no E, so the last cell is taken as the exit.", "图中没有 E，所以把最后一格当作终点。"],
};

/** Each completes "It needs …". */
export const CONSTRAINTS: Record<Constraint, Phrase> = {
  square: ["a square board", "棋盘是正方形"],
  side: ["a side of 2 to 20", "边长为 2 到 20"],
  "free-ends": ["no jump from the first or last square", "第一格和最后一格上没有跳转"],
  ladders: ["1 to 15 ladders", "有 1 到 15 架梯子"],
  snakes: ["1 to 15 snakes", "有 1 到 15 条蛇"],
  portal: ["at least one portal", "至少有一个传送门"],
};
