// The My boards section.

import { button, h, setText } from "../../dom.js";
import { historyKey } from "../../input/history-key.js";
import { takesText } from "../shell/keys.js";
import type { Page } from "../shell/page.js";
import type { Address } from "./address.js";
import type { Entry } from "./entry.js";
import type { Keeper } from "./keeper.js";
import { nameOf, Row } from "./row.js";
import { WORDS } from "./words.js";

/** How many rows show at first, and how many each press of the button adds. */
const PAGE_SIZE = 12;

/** Puts nodes in order, moving only those that must move: a moved node loses the focus. */
function arrange(parent: HTMLElement, nodes: HTMLElement[]): void {
  const wanted = new Set<Element>(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, n) => {
    if (parent.children[n] !== node) parent.insertBefore(node, parent.children[n] ?? null);
  });
}

/** Ctrl-Z takes back the latest thing done, so deletions since the last change of board go before that change. */
function bindUndoKey(page: Page, { shelf }: Keeper, undoDelete: () => void): void {
  let olderDeletions = new Set(shelf.deletions);
  page.onBoard(() => {
    olderDeletions = new Set(shelf.deletions);
  });
  const onKey = (event: KeyboardEvent): void => {
    const deletion = shelf.deletions.at(-1);
    if (historyKey(event) !== "undo" || !deletion || olderDeletions.has(deletion) || takesText(event)) return;
    event.preventDefault();
    event.stopPropagation();
    undoDelete();
  };
  // Captured on the window, so that it comes before the text box's undo and the board's.
  addEventListener("keydown", onKey, { capture: true });
}

export function boardList(page: Page, keeper: Keeper, address: Address): HTMLElement {
  const { shelf } = keeper;
  let rows = new Map<string, Row>();
  let limit = PAGE_SIZE;

  async function deleteRow(entry: Entry): Promise<void> {
    await keeper.attempt(shelf.delete(entry));
    undo.focus({ preventScroll: true });
    // There may now be room for what the store refused.
    keeper.tab.retry();
  }

  async function undoDelete(): Promise<void> {
    const deletion = shelf.deletions.at(-1);
    await keeper.attempt(shelf.undoDelete());
    if (deletion && shelf.deletions.length === 0) rows.get(deletion.row.id)?.opener.focus();
  }

  const list = h("ul");
  const hint = h("p", { class: "soft" });
  const deletedName = h("p", { role: "status" });
  const undo = page.button(WORDS.undoDelete, undoDelete);
  const deleted = h("div", { class: "note deleted" }, deletedName, undo);
  const keep = page.button(WORDS.keep, () => address.keep());
  const unlisted = h("div", { class: "row spread" }, page.worded(h("p", { class: "soft" }), WORDS.unlisted), keep);
  const more = button(() => {
    limit += PAGE_SIZE;
    update();
  });

  function updateRows(): void {
    const earlier = rows;
    rows = new Map();
    for (const entry of shelf.rows.slice(0, limit)) {
      const row = earlier.get(entry.id) ?? new Row(page, keeper, entry, deleteRow);
      row.update(entry);
      rows.set(entry.id, row);
    }
    const nodes = Array.from(rows.values(), ({ node }) => node);
    arrange(list, nodes);
  }

  function update(): void {
    updateRows();
    const deletion = shelf.deletions.at(-1);
    const left = shelf.rows.length - rows.size;
    setText(hint, page.say(shelf.state === "blocked" ? WORDS.blocked : WORDS.empty));
    setText(deletedName, deletion ? page.say(WORDS.deleted, { name: nameOf(page, deletion.row) }) : "");
    setText(more, page.say(WORDS.showMore, { count: Math.min(left, PAGE_SIZE) }));
    list.hidden = rows.size === 0;
    hint.hidden = rows.size > 0;
    deleted.hidden = !deletion;
    more.hidden = left === 0;
    unlisted.hidden = !keeper.isUnlisted || keeper.isVisiting;
  }

  bindUndoKey(page, keeper, undoDelete);
  keeper.changed.listen(update);
  page.onLanguage(update);
  const title = page.worded(h("h2"), WORDS.title);
  return h("section", { id: "my-boards", class: "stack" }, title, hint, list, more, unlisted, deleted);
}
