import type { MistakeId } from "../api/debug.js";
import { solve } from "../api/functions.js";
import type { Board } from "../api/types.js";
import { button, h } from "../dom.js";
import { openDialog } from "./dialog.js";
import type { Example } from "./examples.js";
import { copyButton, written } from "./outlets.js";
import type { Page } from "./page.js";
import { mistakenAnswerOf } from "./shrink.js";

/** One case for each known mistake, to copy into a student's own tests. */
export function openGallery(page: Page, examples: Example[]): void {
  const { say } = page;
  const cards = examples
    .filter(({ group }) => group === "gallery")
    .map(({ id, name, text, json }) => {
      const board: Board = JSON.parse(json);
      const [input, given] = [written(board).text, mistakenAnswerOf(board, id as MistakeId)];
      const show = button(() => {
        dialog.close();
        page.load(json, "example");
        page.reveal();
      }, say("show"));
      return h(
        "article",
        { class: "card stack", "data-mistake": id },
        h("h3", {}, page.phrase(name)),
        h("p", {}, page.phrase(text)),
        h("code", {}, input.trim()),
        h("p", { class: "evidence" }, say("gallery-answers", { answer: solve(board).answer, given })),
        h(
          "div",
          { class: "row" },
          copyButton(page, () => input),
          show,
        ),
      );
    });
  const dialog = openDialog(page, "gallery", h("p", {}, say("gallery-lead")), h("div", { class: "cards" }, ...cards));
}
