// What is said under the box: how a text was read, or where it went wrong.

import type { BoardError } from "../../api/error.js";
import { button, type Child, h } from "../../dom.js";
import { constraintsBrokenBy } from "../../engine/reading.js";
import { literal, phrase, sentences } from "../../strings/phrase.js";
import { assumptionPhrase, constraintsNote, formatPhrase } from "../../strings/reading.js";
import type { Page } from "../shell/page.js";
import { type FaultyText, LONGEST_SHOWN, type PageText, type ReadText } from "./content.js";
import type { Source } from "./source.js";
import { WORDS } from "./words.js";
import { textPuzzleOf } from "./written.js";

/** How many characters of a faulty line are quoted on either side of the fault. */
const CONTEXT = 16;

function summary(page: Page, content: PageText | ReadText): Child[] {
  const { board } = page;
  const { rows, columns } = board;
  const reading = content.kind === "read" ? content.reading : undefined;
  const format = content.kind === "read" ? content.reading.format : content.format;
  const puzzle = textPuzzleOf(board);
  const values = { format: formatPhrase(format), rows, columns };
  const contents = puzzle?.contents(board) ?? literal("");
  const found = phrase(WORDS.found, { ...values, contents, answer: page.run.summary.answer });
  const assumptions = (reading?.assumptions ?? []).filter((assumption) => assumption !== "oblong" || rows !== columns);
  const notes = [
    sentences(...assumptions.map((assumption) => assumptionPhrase(assumption, board))),
    sentences(...(puzzle?.remarks?.(board, format) ?? []), reading?.truncated && WORDS.truncated),
    page.writeFormat && constraintsNote(constraintsBrokenBy(page.run, page.writeFormat), page.writeFormat),
  ];
  const lines = notes.map((note) => (note ? page.say(note) : "")).filter(Boolean);
  return [h("p", { class: "soft" }, page.say(found)), ...lines.map((line) => h("p", { class: "remark" }, line))];
}

/** The faulty line around an error's column, and that place's offsets in the text. */
function locate(text: string, { line = 1, column = 1 }: BoardError): { excerpt: Child; start: number; end: number } {
  const breaks = /[\n\u0085\u2028\u2029]/g;
  for (let passed = 1; passed < line; passed++) breaks.test(text);
  const start = breaks.lastIndex + column - 1;
  const before = text.slice(Math.max(breaks.lastIndex, start - CONTEXT), start);
  const [, fault = "", after = ""] = /^(-?\w[\w.]*|.)?(.*)/u.exec(text.slice(start, start + 2 * CONTEXT)) ?? [];
  const excerpt = h("code", {}, before, h("mark", {}, fault || " "), after.slice(0, CONTEXT));
  return { excerpt, start, end: start + fault.length };
}

function fault(page: Page, { text, error }: FaultyText, box: HTMLTextAreaElement): Child[] {
  const reason = h("p", { class: "problem" }, page.reason(error));
  const earlier = h("p", { class: "soft" }, page.say(WORDS.earlierBoard));
  if (!error.line) return [reason, earlier];
  const { excerpt, start, end } = locate(text, error);
  const show = button(() => {
    // A browser scrolls to the caret when the box gets the focus, and not to a selection.
    box.setSelectionRange(start, start);
    box.focus();
    box.setSelectionRange(start, end);
  }, page.say(WORDS.showPlace));
  return [reason, h("div", { class: "row spread" }, excerpt, text.length <= LONGEST_SHOWN && show), earlier];
}

export function report(page: Page, { content, refusal }: Source, box: HTMLTextAreaElement): Child[] {
  if (refusal) return [h("p", { class: "problem" }, page.reason(refusal))];
  if (content.kind === "faulty") return fault(page, content, box);
  return page.store.state.run ? summary(page, content) : [];
}
