// What the user must see whichever group is open: a link's note, unsaved boards and problems.

import { button, h, put } from "../../dom.js";
import { changeDetector } from "../../panels/panel.js";
import { download } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { saveBoard } from "../source/written.js";
import type { Address } from "./address.js";
import type { Keeper, Problem } from "./keeper.js";
import { defaultName } from "./row.js";
import { WORDS } from "./words.js";

function visitNote(page: Page, keeper: Keeper, address: Address): HTMLElement {
  const back = page.button(WORDS.backToMine, () => void address.backToMine());
  const keep = page.button(WORDS.keep, () => address.keep());
  const node = h(
    "div",
    { id: "visiting", class: "note row", hidden: "" },
    page.worded(h("p"), WORDS.visiting),
    back,
    keep,
  );
  keeper.changed.listen(() => {
    node.hidden = !keeper.isVisiting;
  });
  return node;
}

function unsavedWarning(page: Page, keeper: Keeper): HTMLElement {
  const files = h("div", { class: "row" });
  const warning = page.worded(h("p", { class: "problem" }), WORDS.unsaved);
  const node = h("div", { id: "unsaved", class: "note stack", role: "alert", hidden: "" }, warning, files);
  const update = (): void => {
    const { refused } = keeper.tab;
    node.hidden = refused.length === 0;
    const buttons = refused.map(({ json, board }) =>
      button(() => saveBoard(JSON.parse(json)), page.say(WORDS.save, { name: defaultName(page, board) })),
    );
    put(files, ...buttons.reverse());
  };
  keeper.changed.listen(update);
  page.onLanguage(update);
  return node;
}

function problemNode(page: Page, { error, text }: Problem): HTMLElement {
  const reason = page.reason(error);
  if (text === undefined) return h("p", { class: "problem" }, reason);
  const save = button(() => download("board.txt", new Blob([text])), page.say(WORDS.saveText));
  return h("div", { class: "row" }, h("p", { class: "problem" }, page.say(WORDS.unreadable, { reason })), save);
}

function problemList(page: Page, keeper: Keeper): HTMLElement {
  const node = h("div", { class: "stack", role: "alert" });
  // A screen reader repeats an alert that is rebuilt.
  const isNew = changeDetector();
  const update = (): void => {
    const { problems } = keeper;
    if (!isNew(problems, problems.length, page.language)) return;
    put(node, ...problems.map((problem) => problemNode(page, problem)));
  };
  keeper.changed.listen(update);
  page.onLanguage(update);
  return node;
}

export function boardAlerts(page: Page, keeper: Keeper, address: Address): HTMLElement[] {
  return [visitNote(page, keeper, address), unsavedWarning(page, keeper), problemList(page, keeper)];
}
