// What the user came for, as tabs. One group is open at a time.

import { h, setAttribute } from "../../dom.js";
import type { Group, Page } from "./page.js";
import { SHELL } from "./words.js";

const GROUPS: Group[] = ["board", "bug", "share"];
const ARROW_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function groups(page: Page, contents: Record<Group, HTMLElement[]>): HTMLElement {
  const parts = GROUPS.map((group) => {
    const tab = page.button(SHELL[group], () => page.groupWanted.emit(group));
    const tabId = `${group}-tab`;
    const panel = h(
      "div",
      { id: `${group}-group`, class: "group", role: "tabpanel", "aria-labelledby": tabId },
      ...contents[group],
    );
    tab.id = tabId;
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-controls", panel.id);
    return { group, tab, panel };
  });
  const list = h("div", { class: "segments", role: "tablist" }, ...parts.map(({ tab }) => tab));
  page.onLanguage(() => list.setAttribute("aria-label", page.say(SHELL.tasks)));

  list.addEventListener("keydown", (event) => {
    const direction = ARROW_KEYS[event.key];
    if (!direction) return;
    const next = parts.at((parts.findIndex(({ tab }) => tab === event.target) + direction) % parts.length);
    next?.tab.focus();
    next?.tab.click();
  });
  page.groupWanted.listen((wanted) => {
    for (const { group, tab, panel } of parts) {
      setAttribute(tab, "aria-selected", group === wanted);
      tab.tabIndex = group === wanted ? 0 : -1;
      panel.hidden = group !== wanted;
    }
  });
  page.groupWanted.emit("board");
  return h("div", { class: "groups" }, list, ...parts.map(({ panel }) => panel));
}
