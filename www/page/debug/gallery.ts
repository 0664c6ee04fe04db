// One small case for each known mistake, to see it at work or to copy into a student's own tests.

import type { MistakeId } from "../../api/debug.js";
import { solve, stringify } from "../../api/functions.js";
import type { Input } from "../../api/types.js";
import { button, h } from "../../dom.js";
import { mistakenAnswer } from "../../engine/evidence.js";
import { intoBoard, open } from "../../engine/wasm.js";
import { openDialog } from "../shell/dialog.js";
import { copyButton } from "../shell/outlets.js";
import type { Finder } from "./finder.js";
import { DEBUG } from "./words.js";

export function showSmallCase({ page, puzzle, wayWanted, answerWanted }: Finder, id: MistakeId): void {
  const board = puzzle.gallery[id] as Input;
  page.load(board, "example");
  wayWanted.emit("answer");
  answerWanted.emit({ given: mistakenAnswer(board, id), preferred: id });
  page.reveal();
}

export function openGallery(finder: Finder): void {
  const { page, puzzle } = finder;
  const { say } = page;
  const cards = (Object.entries(puzzle.gallery) as [MistakeId, Input][]).map(([id, board]) => {
    const { name, text } = finder.lesson(id);
    const input = stringify(intoBoard(open(board)), puzzle.format);
    const answers = { answer: solve(board).answer, given: mistakenAnswer(board, id) };
    const show = button(() => {
      dialog.close();
      showSmallCase(finder, id);
    }, say(DEBUG.show));
    const copy = copyButton(page, () => input);
    return h(
      "article",
      { class: "card stack", "data-mistake": id },
      h("h3", {}, say(name)),
      h("p", {}, say(text)),
      h("code", {}, input.trim()),
      h("p", { class: "evidence" }, say(DEBUG.galleryAnswers, answers)),
      h("div", { class: "row" }, copy, show),
    );
  });
  const lead = h("p", {}, say(DEBUG.galleryLead));
  const dialog = openDialog(
    page,
    { title: DEBUG.gallery, isWide: true },
    lead,
    h("div", { class: "gallery" }, ...cards),
  );
}
