// The slow way to solve the maze: a forward search from each cell in turn, with a count of the work.

import type { BfsBoardElement } from "../element.js";

/** Milliseconds for which each search stays on show. */
const PAUSE = 250;

/** Fills the section's `.distances` with one number a search, and its `[data-count]` outputs with the totals. */
export function searchFromEveryCell(button: HTMLElement, figure: BfsBoardElement, section: HTMLElement): void {
  const maze = figure.board;
  if (maze?.puzzle !== "maze") return;
  const entries = Array.from({ length: maze.rows * maze.columns }, () => document.createElement("span"));
  section.querySelector(".distances")?.replaceChildren(...entries);
  let searches = 0;
  let steps = 0;
  let timer: number | undefined;

  const searchNext = (): void => {
    const start = searches + 1;
    figure.board = { ...maze, start };
    figure.step = figure.stepCount;
    entries[start - 1]?.append(figure.answer ?? "");
    searches += 1;
    steps += figure.stepCount;
    section.querySelector('[data-count="searches"]')?.replaceChildren(`${searches}`);
    section.querySelector('[data-count="steps"]')?.replaceChildren(steps.toLocaleString("en"));
    if (searches === entries.length) clearInterval(timer);
  };

  const reset = (): void => {
    clearInterval(timer);
    searches = 0;
    steps = 0;
    for (const entry of entries) entry.replaceChildren();
    searchNext();
  };

  button.addEventListener("click", () => {
    reset();
    timer = window.setInterval(searchNext, PAUSE);
  });
  reset();
}
