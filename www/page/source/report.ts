// How a text was read, or where it went wrong.

import type { BoardError } from "../../api/error.js";
import type { Format } from "../../api/types.js";
import { h } from "../../dom.js";
import type { Page } from "../shell/page.js";
import { WORDS } from "./words.js";

export function summary({ say, board, run: { summary: facts } }: Page, format: Format): string {
  const common = { format: say(WORDS[format]), rows: board.rows, columns: board.columns, answer: facts.answer };
  if (board.puzzle === "maze") {
    const walls = facts.wallCount > 0 ? say(WORDS["with-walls"], { count: facts.wallCount }) : "";
    return say(WORDS["read-maze"], { ...common, portals: facts.linkCount }) + walls;
  }
  const jumps = board.jumps.filter(([from, to]) => from !== to);
  const ladders = jumps.filter(([from, to]) => to > from).length;
  const counts = say(WORDS["read-snakes"], { ...common, ladders, snakes: jumps.length - ladders });
  // A list of portals or edges, pasted by mistake, can happen to be a valid matrix.
  if (format === "leetcode" && facts.linkCount === facts.last.cell) return counts + say(WORDS["all-jumps"]);
  return (
    counts +
    (jumps[0]?.[0] === 1 ? say(WORDS["jump-on-first"]) : "") +
    (jumps.at(-1)?.[0] === facts.last.cell ? say(WORDS["jump-on-last"]) : "")
  );
}

/** The faulty line around an error's column, and that place's offset in the text. */
export function locate(
  text: string,
  { line = 1, column = 1 }: BoardError,
): { excerpt: HTMLElement; start: number; end: number } {
  const breaks = /\r\n|[\n\r\u0085\u2028\u2029]/g;
  for (let passed = 1; passed < line && breaks.test(text); passed++);
  const start = breaks.lastIndex + column - 1;
  const before = text.slice(Math.max(breaks.lastIndex, start - 18), start);
  const [, fault = "", after = ""] = /^([\w.-]+|.)?(.{0,14})/u.exec(text.slice(start, start + 40)) ?? [];
  return { excerpt: h("code", {}, before, h("mark", {}, fault || " "), after), start, end: start + fault.length };
}
