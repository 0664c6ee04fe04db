import { h, setLabel } from "../../dom.js";
import type { Page } from "./page.js";
import { readPreference, writePreference } from "./preferences.js";
import { puzzleSwitch, question } from "./puzzle-choice.js";
import { SHELL } from "./words.js";

const THEMES = ["auto", "light", "dark"] as const;

function languageSwitch(page: Page): HTMLElement {
  const node = page.button(SHELL.otherLanguage, () => {
    page.setLanguage(page.language === "en" ? "zh" : "en");
    writePreference("lang", page.language);
  });
  page.onLanguage(() => node.setAttribute("lang", page.language === "en" ? "zh-Hans" : "en"));
  return node;
}

function themeMenu(page: Page): HTMLElement {
  const menu = h("select", {}, ...THEMES.map((value) => page.worded(h("option", { value }), SHELL[value])));
  menu.value = THEMES.find((name) => name === readPreference("theme")) ?? "auto";
  page.setTheme(menu.value);
  menu.addEventListener("change", () => {
    page.setTheme(menu.value);
    writePreference("theme", menu.value);
  });
  page.onLanguage(() => setLabel(menu, page.say(SHELL.theme)));
  return menu;
}

export function header(page: Page): HTMLElement {
  const settings = h("div", { class: "settings" }, languageSwitch(page), themeMenu(page));
  return h("header", {}, h("h1", {}, "bfs-board"), puzzleSwitch(page), question(page), settings);
}
