// The first choice on the page: which puzzle, and what it asks.

import { h, setAttribute, setText } from "../../dom.js";
import type { PuzzleName } from "../../engine/types.js";
import { INTROS } from "../examples/examples.js";
import { openDialog } from "./dialog.js";
import type { Page } from "./page.js";
import { SHELL } from "./words.js";

export function puzzleSwitch(page: Page): HTMLElement {
  const buttons = (Object.keys(INTROS) as PuzzleName[]).map((puzzle) => {
    const node = page.button(INTROS[puzzle].name, () => {
      if (page.store.state.run?.summary.puzzle !== puzzle) page.puzzleWanted.emit(puzzle);
    });
    node.dataset.puzzle = puzzle;
    page.onBoard(() => setAttribute(node, "aria-pressed", page.run.summary.puzzle === puzzle));
    return node;
  });
  const group = h("div", { class: "segments puzzles", role: "group" }, ...buttons);
  page.onLanguage(() => group.setAttribute("aria-label", page.say(SHELL.puzzle)));
  return group;
}

function pointAtTutorial(page: Page, link: HTMLElement): HTMLElement {
  const { tutorial } = INTROS[page.run.summary.puzzle];
  link.hidden = !tutorial;
  link.setAttribute("href", `${tutorial}.${page.language}.html`);
  return link;
}

function openRules(page: Page): void {
  const { say } = page;
  const { name, question: asked, rules } = INTROS[page.run.summary.puzzle];
  openDialog(
    page,
    { title: name },
    h("h3", {}, say(asked)),
    h("ul", { class: "stack" }, ...rules.map((rule) => h("li", {}, say(rule)))),
    h("p", { class: "soft" }, say(SHELL.method)),
    pointAtTutorial(page, h("a", {}, say(SHELL.readTutorial))),
  );
}

function practiceSwitch(page: Page): HTMLElement {
  const node = page.button(SHELL.practice, () => {
    page.element.practice = !page.element.practice;
  });
  page.store.subscribe(({ settings }) => setAttribute(node, "aria-pressed", settings.practice));
  // A board that the user has just brought is there to be watched or debugged.
  page.onBoard(({ cause }) => {
    if (cause !== "example" && cause !== "entry") page.element.practice = false;
  });
  return node;
}

export function question(page: Page): HTMLElement {
  const text = h("p", { id: "question" });
  const tutorial = page.worded(h("a"), SHELL.tutorial);
  const update = (): void => {
    if (!page.store.state.run) return;
    const { puzzle, outcome } = page.run.summary;
    const { question: asked, routeQuestion = asked } = INTROS[puzzle];
    setText(text, page.say(outcome.kind === "measured" ? asked : routeQuestion));
    pointAtTutorial(page, tutorial);
  };
  page.onBoard(update);
  page.onLanguage(update);
  const rules = page.button(SHELL.rules, () => openRules(page));
  return h("div", { class: "question" }, text, rules, practiceSwitch(page), tutorial);
}
