// Ways out of the page: the clipboard and downloads.

import { BoardError } from "../api/error.js";
import { stringify } from "../api/functions.js";
import type { Board, Format } from "../api/types.js";
import { button, h } from "../dom.js";
import type { PageKey } from "../strings/page.js";
import type { Page } from "./page.js";

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A board in the first of these formats that can hold it, or else in its judge's, or else as JSON. */
export function written(board: Board, ...preferred: Format[]): { text: string; format: Format } {
  for (const format of [...preferred, "leetcode", "lanqiao"] as const) {
    try {
      return { text: stringify(board, format), format };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
    }
  }
  return { text: stringify(board, "json"), format: "json" };
}

/** Saves `Board` JSON, or the matrix for the few snakes boards whose JSON would be too long to open. */
export function saveBoard(board: Board): void {
  const { text, format } = written(board, "json");
  download(`${board.puzzle}-${board.rows}x${board.columns}.${format === "json" ? "json" : "txt"}`, new Blob([text]));
}

async function copy(text: string, near: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API.
    const holder = h("textarea", {}, text);
    near.after(holder);
    holder.select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    near.focus();
    return isCopied;
  }
}

export function copyButton({ say }: Page, text: () => string, key: PageKey = "copy"): HTMLButtonElement {
  const node = button(async () => {
    node.textContent = say((await copy(text(), node)) ? "copied" : "copy-failed");
    setTimeout(() => node.replaceChildren(say(key)), 1500);
  }, say(key));
  node.setAttribute("aria-live", "polite");
  return node;
}
