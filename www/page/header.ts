import { h, setLabel } from "../dom.js";
import type { Page } from "./page.js";
import { recall, remember } from "./storage.js";

const THEMES = ["auto", "light", "dark"] as const;

export function setTheme({ element }: Page, theme: string): void {
  document.documentElement.dataset.theme = theme;
  element.setAttribute("theme", theme);
}

export function header(page: Page): HTMLElement {
  const language = page.button("other-language", () => {
    page.setLanguage(page.language === "en" ? "zh" : "en");
    remember("lang", page.language);
  });
  const theme = h("select", {}, ...THEMES.map((value) => page.worded(h("option", { value }), `theme-${value}`)));
  theme.value = THEMES.find((name) => name === recall("theme")) ?? "auto";
  setTheme(page, theme.value);
  theme.addEventListener("change", () => {
    setTheme(page, theme.value);
    remember("theme", theme.value);
  });
  page.onLanguage(() => {
    language.lang = page.language === "en" ? "zh-Hans" : "en";
    setLabel(theme, page.say("theme"));
  });
  return h("header", { class: "row" }, h("h1", {}, "bfs-board"), page.worded(h("p"), "tagline"), language, theme);
}

export function tutorialLinks(page: Page): HTMLElement {
  const links = (["snakes", "maze"] as const).map((puzzle) => {
    const link = page.worded(h("a"), `puzzle-${puzzle}`);
    page.onLanguage(() => link.setAttribute("href", `${puzzle}.${page.language}.html`));
    return link;
  });
  return h("section", { class: "stack" }, page.worded(h("h2"), "tutorials"), h("p", { class: "row links" }, ...links));
}
