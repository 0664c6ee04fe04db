// A tutorial's script. The prose drives its widgets through the public API only.

import type { BfsBoardElement } from "../api/board-element.js";
import { readPreference, writePreference } from "../page/shell/preferences.js";
import { languageOf } from "../strings/phrase.js";

// The page's theme carries over to a tutorial, and a tutorial's language back to the page.
const root = document.documentElement;
root.dataset.theme = readPreference("theme") ?? "auto";
for (const board of document.querySelectorAll("bfs-board")) board.setAttribute("theme", root.dataset.theme);
document.querySelector("nav a")?.addEventListener("click", () => writePreference("lang", languageOf(root.lang)));

const boardFor = (id: string | undefined) => document.getElementById(id ?? "") as BfsBoardElement;

// <button data-board="id" data-steps="3-4"> shows step 3 and plays up to step 4.
for (const button of document.querySelectorAll<HTMLElement>("[data-steps]")) {
  button.addEventListener("click", () => {
    const board = boardFor(button.dataset.board);
    const [from = 0, to = board.stepCount] = (button.dataset.steps?.match(/\d+/g) ?? []).map(Number);
    board.setAttribute("range", `0-${to}`);
    board.step = from;
    board.scrollIntoView({ block: board.offsetHeight > innerHeight ? "start" : "nearest" });
    board.play();
  });
}

// Once it is there, the reader may go on by hand.
document.addEventListener("bfs-step", ({ target }) => {
  const board = target as BfsBoardElement;
  if (!board.playing && document.querySelector(`[data-board="${board.id}"]`)) board.removeAttribute("range");
});

// <output for="id"> follows a widget's answer.
for (const output of document.querySelectorAll("output")) {
  const board = boardFor(output.htmlFor.value);
  const update = (): void => output.replaceChildren(board.answer ?? "");
  board.addEventListener("bfs-change", update);
  update();
}
