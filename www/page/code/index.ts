// The code panel's switch between the pseudocode and the complete solutions.

import { h, setLabel, setText } from "../../dom.js";
import type { Summary } from "../../engine/types.js";
import { changeDetector } from "../../panels/panel.js";
import { PANEL_WORDS } from "../../strings/panels.js";
import { copyButton } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { readPreference, writePreference } from "../shell/preferences.js";
import { SHELL } from "../shell/words.js";
import { forPanel, listingOf, textOf } from "./listings.js";
import { LANGUAGES, SOLUTIONS } from "./solutions.js";
import { WORDS } from "./words.js";

/** Whether a board has something that no judge's input can state. */
function isBeyondJudge({ hasStart, wallCount, target, last }: Summary): boolean {
  return hasStart || wallCount > 0 || target.cell !== last.cell;
}

export function offerSolutions(page: Page): void {
  const pseudocode = page.worded(h("option", { value: "" }), PANEL_WORDS.code);
  const options = LANGUAGES.map((language) => h("option", { value: language }, language));
  const menu = h("select", { part: "code-language" }, pseudocode, ...options);
  const judge = h("span", { part: "code-judge" });
  const caveat = page.worded(h("span", { part: "code-caveat" }), WORDS.beyondJudge);
  let source: string | undefined;
  const copy = page.worded(
    copyButton(page, () => textOf(listingOf(source ?? ""))),
    SHELL.copy,
  );
  copy.setAttribute("part", "code-copy");
  const isNewSource = changeDetector();

  function update(): void {
    const summary = page.store.state.run?.summary;
    if (!summary) return;
    const solutions = SOLUTIONS[summary.puzzle];
    const language = LANGUAGES.find((name) => name === menu.value);
    source = language && solutions?.sources[language];
    setLabel(menu, page.say(WORDS.language));
    setText(judge, solutions && source ? page.say(solutions.judge) : "");
    title.hidden = solutions !== undefined;
    menu.hidden = !solutions;
    copy.hidden = !source;
    caveat.hidden = !source || !isBeyondJudge(summary);
    if (!isNewSource(source)) return;
    const listing = source === undefined ? undefined : forPanel(listingOf(source));
    page.store.apply((state) => ({ ...state, listing }));
  }

  const heading = page.widget.view.panels.root.querySelector(".heading") as HTMLElement;
  const title = heading.firstElementChild as HTMLElement;
  heading.setAttribute("part", "code-heading");
  heading.append(menu, judge, copy, caveat);
  menu.value = LANGUAGES.find((name) => name === readPreference("code")) ?? "";
  menu.addEventListener("change", () => {
    writePreference("code", menu.value || undefined);
    update();
  });
  page.onBoard(update);
  page.onLanguage(update);
}
