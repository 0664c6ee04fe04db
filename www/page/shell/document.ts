// What the page sets on the document itself, in the whole page and in the widget-only view alike.

import type { BfsBoardElement } from "../../api/board-element.js";
import { pick } from "../../strings/phrase.js";
import type { PageState } from "../state/state.js";
import { SHELL } from "./words.js";

export function applyLook(element: BfsBoardElement, { language, theme }: Pick<PageState, "language" | "theme">): void {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = theme;
  document.title = pick(SHELL.title, language);
  element.theme = theme;
}

/** A part of `index.html`. */
export const part = (id: "header" | "main" | "before" | "after") => document.getElementById(id) as HTMLElement;
