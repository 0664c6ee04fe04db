// A paste anywhere on the page: a whole case, a share link, or an edit at the caret.

import type { Board } from "../../api/types.js";
import type { Page } from "../shell/page.js";
import { LONGEST_SHOWN, readContent } from "./content.js";
import type { Source } from "./source.js";

/** The fragment of a share link, alone or in a message or an `<iframe>`. */
const LINK = /#(v=\d+&[\w&;=%.+*-]*?board=[\w-]*(?:&[\w;=%.+*-]+)*)/;
/** One row of a matrix, or up to five numbers. */
const NUMBERS = /^(?:,?\s*[[{(][-\d\s,]*[\]})],?|(?:[\s,]*-?\d+\b){1,5}[\s,]*|[-\d\s,]*-1[-\d\s,]*)$/;
/** What any case has, even a mistyped one. */
const DATA = /\d\D+\d|[#.]{2}|[[{]/;

/** Whether an event is meant for another text field or a dialog. */
export function isInOtherField(event: Event, box: HTMLTextAreaElement): boolean {
  const target = event.composedPath()[0] as Element;
  const isField = target.matches?.(
    "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])",
  );
  return target !== box && (isField || document.querySelector("dialog[open]") !== null);
}

/** Whether a text that cannot be read is a piece of a case, rather than a case with a typo. */
function isPiece(text: string): boolean {
  const line = text.trim();
  return !line.includes("\n") && line.length < 200 && (NUMBERS.test(line) || !DATA.test(line));
}

function boardsIn(text: string): Board[] {
  const content = readContent(text, "type");
  return content.kind === "read" ? content.reading.boards : [];
}

const sizesOf = (boards: Board[]): string => boards.map(({ rows, columns }) => `${rows}x${columns}`).join();

/** Whether a text is pasted over part of the box's, and makes another board of the same size with the rest. */
function replacesPart(text: string, { value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  const before = value.slice(0, selectionStart);
  const after = value.slice(selectionEnd);
  if (selectionStart === selectionEnd || !(before + after).trim()) return false;
  const old = boardsIn(value);
  const spliced = boardsIn(before + text + after);
  return old.length > 0 && sizesOf(spliced) === sizesOf(old) && JSON.stringify(spliced) !== JSON.stringify(old);
}

function isEdit(text: string, box: HTMLTextAreaElement): boolean {
  if (box.value.length + text.length > LONGEST_SHOWN) return false;
  return replacesPart(text, box) || (isPiece(text) && readContent(text, "paste").kind === "faulty");
}

/** Follows a link as if it had been opened here, whichever copy of the page it was made on. */
function openLink(fragment: string): void {
  const settings = new URLSearchParams(fragment.replaceAll("&amp;", "&"));
  settings.delete("view");
  const hash = `#${settings}`;
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

export function bindPaste(page: Page, source: Source, box: HTMLTextAreaElement, readTyping: () => void): void {
  function receive(event: Event, text: string): void {
    const link = text.length <= LONGEST_SHOWN ? LINK.exec(text)?.[1] : undefined;
    const isInBox = event.target === box;
    if (isInOtherField(event, box) || !text.trim() || (!link && isInBox && isEdit(text, box))) return;
    event.preventDefault();
    readTyping();
    page.groupWanted.emit("board");
    if (link) openLink(link);
    else source.take(text, "paste");
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData?.getData("text") ?? ""));
  box.addEventListener("drop", (event) => {
    const text = event.dataTransfer?.getData("text") ?? "";
    // Text that is dragged from one place in the box to another is an edit.
    if (!event.dataTransfer?.types.includes("Files") && !box.value.includes(text)) receive(event, text);
  });
}
