import { h } from "../../dom.js";
import type { Page } from "../shell/page.js";
import { Keeper } from "./keeper.js";

/** `start` puts the first board on show. */
export function myBoards(page: Page): { node: HTMLElement; start(): Promise<void> } {
  const keeper = new Keeper(page);
  const node = h("p", { class: "problem", role: "alert" });
  keeper.changed = () => node.replaceChildren(keeper.trouble?.() ?? "");
  return { node, start: () => keeper.start() };
}
