import type { BoardErrorCode } from "../api/error.js";
import { fill, type Language, type Phrase, type Values } from "./phrase.js";

export const ERRORS: Record<BoardErrorCode, Phrase> = {
  ambiguous: [
    "The text fits both the {format} and the {other} format. Say which it is.",
    "这段文本同时符合 {format} 和 {other} 格式，请指明是哪一种。",
  ],
  "bad-answer": ["The answer “{text}” is not a number.", "答案“{text}”不是数字。"],
  "bad-field": ["The field “{name}” needs a value such as {example}.", "字段“{name}”的值应当形如 {example}。"],
  "bad-input": ["Expected a board object or text.", "需要棋盘对象或文本。"],
  "bad-matrix-value": [
    "{value} is neither -1 nor a square in 1..{last}.",
    "{value} 既不是 -1，也不是 1..{last} 中的方格。",
  ],
  "bad-size": [
    "A board needs at least one row and one column, not {rows} × {columns}.",
    "棋盘至少要有一行一列，不能是 {rows} × {columns}。",
  ],
  "board-count": ["{announced|test|tests} announced, {given} given.", "声明了 {announced} 组数据，实际有 {given} 组。"],
  "cell-off-board": ["Cell {value} is not in 1..{last}.", "格子 {value} 不在 1..{last} 之内。"],
  "column-off-board": ["Column {value} is not in 1..{last}.", "列号 {value} 不在 1..{last} 之内。"],
  "duplicate-field": ["The field “{text}” appears twice.", "字段“{text}”出现了两次。"],
  "duplicate-jump": ["Two jumps cannot both start on square {square}.", "方格 {square} 不能同时是两条蛇或梯子的起点。"],
  "duplicate-portal": ["A portal already joins these two cells.", "这两个格子之间已经有传送门了。"],
  empty: ["There is no board in the text.", "文本中没有棋盘。"],
  "flat-matrix": ["A matrix needs brackets around each row, or one row a line.", "矩阵的每一行要加括号，或各占一行。"],
  "format-puzzle": ["The {format} format is for the other puzzle.", "{format} 格式属于另一道题。"],
  "format-size": [
    "The {format} format holds only {rows} × {columns} boards.",
    "{format} 格式只能表示 {rows} × {columns} 的棋盘。",
  ],
  "format-square": ["The {format} format holds only square mazes.", "{format} 格式只能表示正方形迷宫。"],
  "format-walls": ["The {format} format cannot hold walls or a moved exit.", "{format} 格式无法表示墙或移动过的终点。"],
  "jump-count": [
    "{announced|jump|jumps} announced, {given} given.",
    "声明了 {announced} 条蛇或梯子，实际有 {given} 条。",
  ],
  "later-version": [
    "This board was saved by a later version of bfs-board (format {version}). Update to open it.",
    "这个棋盘由更新版本的 bfs-board 保存（格式 {version}），请升级后再打开。",
  ],
  "line-length": [
    "The {format} format needs {expected|number|numbers} on this line, not {count}.",
    "{format} 格式的这一行应有 {expected} 个数，而不是 {count} 个。",
  ],
  "maze-only": ["Only a maze has walls and an exit.", "只有迷宫才有墙和终点。"],
  "maze-too-large": [
    "A {rows} × {columns} maze is past the size limit of {limit} a side.",
    "{rows} × {columns} 的迷宫超出了边长 {limit} 的上限。",
  ],
  "missing-count": [
    "The {format} format needs a count of snakes after this line.",
    "{format} 格式在这一行之后还需要蛇的数量。",
  ],
  "missing-field": ["The JSON field “{name}” is missing.", "缺少 JSON 字段“{name}”。"],
  "missing-value": ["A value is missing here.", "这里缺少一个值。"],
  "no-format": ["The numbers fit no format ({count} found).", "这些数（共 {count} 个）不符合任何一种格式。"],
  "no-link": ["No snake, ladder or portal ends here.", "这里没有蛇、梯子或传送门。"],
  "not-a-number": ["“{text}” is not a number.", "“{text}”不是数字。"],
  "not-whole": ["{text} is not a whole number.", "{text} 不是整数。"],
  "number-too-large": ["{text} is out of range.", "{text} 超出了范围。"],
  "portal-count": [
    "{announced|portal|portals} announced, {given} given.",
    "声明了 {announced} 个传送门，实际有 {given} 个。",
  ],
  "prose-in-data": ["“{text}” interrupts the lines of numbers.", "数据行之间夹着“{text}”。"],
  ragged: [
    "Row {row} has {count|value|values}, the others {usual}.",
    "矩阵第 {row} 行有 {count} 个值，其他行有 {usual} 个。",
  ],
  "row-off-board": ["Row {value} is not in 1..{last}.", "行号 {value} 不在 1..{last} 之内。"],
  "self-link": ["A link needs two different cells.", "连线的两端必须是不同的格子。"],
  "several-boards": [
    "The text holds {count} boards, where one is needed.",
    "文本中有 {count} 个棋盘，这里只能有一个。",
  ],
  "square-off-board": ["Square {value} is not in 1..{last}.", "方格 {value} 不在 1..{last} 之内。"],
  "stray-numbers": ["These numbers are outside the board’s brackets.", "这些数在棋盘的括号之外。"],
  "text-too-long": ["The text is past the size limit of {limit} bytes.", "文本超出了 {limit} 字节的上限。"],
  "too-deep": ["Brackets are nested more than {limit} deep.", "括号嵌套超过了 {limit} 层。"],
  "too-few-squares": ["A board needs two squares or more.", "棋盘至少要有两个方格。"],
  "too-many-boards": ["The text is past the limit of {limit} boards.", "文本超出了 {limit} 个棋盘的上限。"],
  "too-many-portals": ["The maze is past the limit of {limit} portals.", "迷宫超出了 {limit} 个传送门的上限。"],
  "too-many-squares": ["The board is past the size limit of {limit} squares.", "棋盘超出了 {limit} 个方格的上限。"],
  "too-many-walls": ["The maze is past the limit of {limit} walls.", "迷宫超出了 {limit} 面墙的上限。"],
  unclosed: ["The text ends before the matrix, bracket or comment closes.", "矩阵、括号或注释还没闭合，文本就结束了。"],
  unexpected: ["“{text}” does not belong here.", "这里不应出现“{text}”。"],
  "unknown-field": ["This kind of board has no field “{text}”.", "这种棋盘没有“{text}”字段。"],
  "unknown-format": ["There is no format called “{text}”.", "没有名为“{text}”的格式。"],
  "wall-on-exit": [
    "The exit cannot be a wall: cell {cell}, at ({row}, {column}).",
    "终点不能是墙：格子 {cell}，即 ({row}, {column})。",
  ],
  "wall-on-portal": [
    "A portal cannot end on a wall: cell {cell}, at ({row}, {column}).",
    "传送门的一端不能是墙：格子 {cell}，即 ({row}, {column})。",
  ],
  "wasm-unavailable": [
    "WebAssembly cannot run here. A Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.",
    "这里无法运行 WebAssembly。内容安全策略的 script-src 需要允许 'wasm-unsafe-eval'。",
  ],
  "wrong-format": ["The text is in the {found} format, not {format}.", "这段文本是 {found} 格式，不是 {format} 格式。"],
  "zero-based": ["Coordinates count from 1, so 0 is not in 1..{last}.", "坐标从 1 开始，0 不在 1..{last} 之内。"],
};

const AT_LINE: Phrase = ["Line {line}, column {column}: ", "第 {line} 行第 {column} 列："];
const IN_FIELD: Phrase = ["In {field}: ", "{field}："];

export type Refusal = { code: BoardErrorCode; params: Values; line?: number; column?: number };

/** An error's place and cause as a sentence. */
export function explain({ code, params, line, column = 1 }: Refusal, language: Language): string {
  const place = line ? fill(AT_LINE, language, { line, column }) : params.field ? fill(IN_FIELD, language, params) : "";
  return place + fill(ERRORS[code], language, params);
}
