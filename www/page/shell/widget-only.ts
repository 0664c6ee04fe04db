import { h } from "../../dom.js";
import { ATTRIBUTES } from "../../element/door.js";
import { languageOf } from "../../strings/phrase.js";
import { decodeLink, LinkError } from "../share/link.js";
import type { Page } from "./page.js";

/** The page as an `<iframe>` shows it: one widget, set up by the link, with storage left alone. */
export async function showWidgetOnly(page: Page, settings: URLSearchParams): Promise<void> {
  const { element } = page;
  page.setLanguage(languageOf(settings.get("lang") ?? ""));
  page.setTheme(settings.get("theme") ?? "auto");
  for (const [name, value] of settings) {
    if (ATTRIBUTES.includes(name) && name !== "board") element.setAttribute(name, value);
  }
  const main = h("main", { class: "alone" }, h("h1", { class: "unseen" }, "bfs-board"));
  document.body.append(main);
  addEventListener("hashchange", () => location.reload());
  try {
    const link = await decodeLink(location.hash);
    if (!link) throw new LinkError("link-damaged");
    main.append(element);
    element.board = link.json;
  } catch (error) {
    main.append(h("p", { class: "problem", role: "alert" }, page.reason(error)));
  }
}
