import { button, h, put, setAttribute, setText } from "../../dom.js";
import { Run } from "../../engine/run.js";
import { open } from "../../engine/wasm.js";
import { paintThumbnail } from "../../export/thumbnail.js";
import { changeDetector } from "../../panels/panel.js";
import type { Example } from "../../puzzles/intro.js";
import type { Page } from "../shell/page.js";
import { SHELL } from "../shell/words.js";
import { exampleWith, INTROS } from "./examples.js";

const PICTURE_PIXELS = 192;

function card(page: Page, example: Example): HTMLElement {
  const run = new Run(open((example.likeness ?? example.board)()));
  const picture = paintThumbnail(run, page.theme, PICTURE_PIXELS);
  picture.ariaHidden = "true";
  run.release();
  const choose = (): void => {
    page.load(example.board(), "example");
    page.reveal();
  };
  const node = button(choose, picture, page.say(example.name));
  node.dataset.example = example.id;
  return node;
}

/** The examples of the puzzle on show, as pictures, and the lesson of the chosen one. */
export function picker(page: Page): HTMLElement {
  const cards = h("div", { class: "examples" });
  const lesson = h("p", { id: "lesson", class: "soft" });
  const needsCards = changeDetector();
  const update = (): void => {
    const { run, isTouch } = page.store.state;
    if (!run) return;
    const { examples } = INTROS[run.summary.puzzle];
    if (needsCards(examples, page.language, page.theme.background)) {
      put(cards, ...examples.map((example) => card(page, example)));
    }
    const chosen = exampleWith(run.json);
    for (const node of cards.querySelectorAll("button")) {
      setAttribute(node, "aria-pressed", node.dataset.example === chosen?.id);
    }
    setText(lesson, page.say(chosen?.lesson ?? (isTouch ? SHELL.editByTouch : SHELL.editByMouse)));
  };
  page.onBoard(update);
  page.onLanguage(update);
  page.onTheme(update);
  return h("section", { class: "stack" }, page.worded(h("h2"), SHELL.examples), cards, lesson);
}
