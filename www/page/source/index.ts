// The text box, with its menus and buttons.

import { stringify } from "../../api/functions.js";
import type { Format } from "../../api/types.js";
import { h, put } from "../../dom.js";
import type { Phrase } from "../../strings/phrase.js";
import { formatPhrase } from "../../strings/reading.js";
import { copyButton } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { SHELL } from "../shell/words.js";
import { Box } from "./box.js";
import { fileButtons } from "./files.js";
import { bindPaste } from "./paste.js";
import { report } from "./report.js";
import { Source } from "./source.js";
import { WORDS } from "./words.js";

const FORMATS: Format[] = ["leetcode", "lanqiao", "hackerrank", "baekjoon", "gfg", "pairs", "picture", "json"];

function field(page: Page, label: Phrase, menu: HTMLSelectElement): HTMLElement {
  return h("div", { class: "field" }, page.worded(h("label", { for: menu.id }), label), menu);
}

/** Keeps a node up to date with the text and the language. */
function whenChanged(page: Page, source: Source, render: () => void): void {
  source.changed.listen(render);
  page.onLanguage(render);
}

function formatMenus(page: Page, source: Source): HTMLElement {
  const options = () => FORMATS.map((value) => page.worded(h("option", { value }), formatPhrase(value)));
  const readAs = h("select", { id: "read-as" }, page.worded(h("option", { value: "" }), WORDS.detect), ...options());
  const writeAs = h("select", { id: "write-as" }, ...options());
  readAs.addEventListener("change", () => source.readAs((readAs.value || undefined) as Format | undefined));
  writeAs.addEventListener("change", () => source.writeAs(writeAs.value as Format));
  whenChanged(page, source, () => {
    readAs.value = source.forced ?? "";
    writeAs.value = page.writeFormat ?? "json";
  });
  return h("div", { class: "row" }, field(page, WORDS.readAs, readAs), field(page, WORDS.writeAs, writeAs));
}

/** Offers each board of a text that has several. */
function boardMenu(page: Page, source: Source): HTMLElement {
  const menu = h("select", { id: "which" });
  const node = field(page, WORDS.whichBoard, menu);
  menu.addEventListener("change", () => source.choose(menu.selectedIndex));
  whenChanged(page, source, () => {
    const { content } = source;
    const count = content.kind === "read" ? content.reading.boards.length : 0;
    const option = (_: unknown, n: number) => h("option", {}, page.say(WORDS.nthBoard, { n: n + 1, count }));
    put(menu, ...Array.from({ length: count }, option));
    menu.selectedIndex = content.kind === "read" ? content.index : -1;
    node.hidden = count < 2;
  });
  return node;
}

export function textBox(page: Page): HTMLElement {
  const source = new Source(page);
  const box = new Box(page, source);
  const status = h("div", { id: "reading", role: "status" });
  const copy = copyButton(page, () => stringify(page.board, page.writeFormat ?? "json"));
  bindPaste(page, source, box.node, () => box.readTyping());
  whenChanged(page, source, () => put(status, ...report(page, source, box.node)));
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, page.worded(h("label", { for: "source" }), WORDS.paste)),
    box.node,
    status,
    boardMenu(page, source),
    formatMenus(page, source),
    h("div", { class: "row" }, page.worded(copy, SHELL.copy), ...fileButtons(page, source)),
  );
}
