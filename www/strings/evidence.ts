// The legend of a bug's evidence.

import type { Phrase } from "./phrase.js";

export const MARKS = {
  first: ["first wrong cell", "第一个出错的格子"],
  differs: ["wrong; up close, with its wrong distance", "出错的格子，放大后标有错误的距离"],
  move: ["the right move", "正确的走法"],
  rightRoute: ["right route", "正确路径"],
  wrongRoute: ["mistaken route", "错误路径"],
  fault: ["the move at fault", "出错的那一步"],
} satisfies Record<string, Phrase>;
