// A tutorial's script. Each <section> has one figure, which its prose drives through documented members alone.

import type { BfsBoardElement } from "../element.js";
import { searchFromEveryCell } from "./every-cell.js";

const within = (section: HTMLElement, selector: string) => section.querySelectorAll<HTMLElement>(selector);

/** `<button data-highlight="4 14">` points at cells while it is hovered, and from a press until the focus moves on. */
function pointAtCells(button: HTMLElement, figure: BfsBoardElement): void {
  const point = (): void => {
    figure.highlight = button.dataset.highlight ?? null;
  };
  const clear = (): void => {
    figure.highlight = null;
  };
  for (const type of ["pointerenter", "focus", "click"]) button.addEventListener(type, point);
  button.addEventListener("blur", clear);
  button.addEventListener("pointerleave", () => {
    if (document.activeElement !== button) clear();
  });
}

/**
 * `<button data-from="4" data-to="5">` shows step 4 and plays to step 5. Without `data-to` it plays to the end.
 * `data-grain` takes a long stretch in larger steps.
 */
function playSteps(button: HTMLElement, figure: BfsBoardElement): void {
  const grain = (button.dataset.grain ?? figure.grain) as BfsBoardElement["grain"];
  button.addEventListener("click", () => {
    figure.highlight = null;
    figure.grain = grain;
    figure.step = Number(button.dataset.from);
    figure.playTo(Number(button.dataset.to ?? figure.stepCount));
  });
}

/** `<output data-answer>` follows the answer, and `<li data-goal="2">` is ticked once the reader has made it 2. */
function followAnswer(section: HTMLElement, figure: BfsBoardElement): void {
  const update = (): void => {
    for (const output of within(section, "[data-answer]")) output.textContent = figure.answer;
    for (const goal of within(section, `[data-goal="${figure.answer}"]`)) goal.classList.add("met");
  };
  figure.addEventListener("bfs-change", update);
  update();
}

for (const section of document.querySelectorAll("section")) {
  const figure = section.querySelector("bfs-board");
  if (!figure) continue;
  for (const button of within(section, "[data-highlight]")) pointAtCells(button, figure);
  for (const button of within(section, "[data-from]")) playSteps(button, figure);
  for (const button of within(section, "[data-every-cell]")) searchFromEveryCell(button, figure, section);
  for (const button of within(section, "button")) {
    button.addEventListener("click", () => figure.closest("figure")?.scrollIntoView({ block: "nearest" }));
  }
  followAnswer(section, figure);
}
