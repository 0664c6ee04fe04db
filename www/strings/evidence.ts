// The words of a bug's evidence that suit any puzzle.

import type { FirstDifference } from "../engine/evidence.js";
import { type Phrase, phrase } from "./phrase.js";

export const CLAIMS = {
  later: ["you have it at {given}", "你的表里它是 {given}"],
  never: ["your output gives it no distance", "你的输出里没有它的距离"],
  start: ["The search starts on {cell}, at distance 0, but {claim}.", "搜索从 {cell} 出发，距离为 0，但{claim}。"],
} satisfies Record<string, Phrase>;

/** As in "…, but you have it at 3". */
export const claimOf = ({ given }: FirstDifference, written: (distance: number) => Phrase): Phrase =>
  given === undefined ? CLAIMS.never : phrase(CLAIMS.later, { given: written(given) });

/** Its legend. */
export const MARKS = {
  first: ["first wrong cell", "第一个出错的格子"],
  differs: ["wrong; up close, with its wrong distance", "出错的格子，放大后标有错误的距离"],
  move: ["the right move", "正确的走法"],
  rightRoute: ["right route", "正确路径"],
  wrongRoute: ["mistaken route", "错误路径"],
  fault: ["the move at fault", "出错的那一步"],
} satisfies Record<string, Phrase>;
