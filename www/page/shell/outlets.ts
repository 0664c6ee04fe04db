// Ways out of the page: the clipboard and downloads.

import { button, h } from "../../dom.js";
import type { Phrase } from "../../strings/phrase.js";
import type { Page } from "./page.js";
import { SHELL } from "./words.js";

/** Milliseconds for which a button says that it has copied. */
const CONFIRMATION = 1500;

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}

/** Wrap it in `page.worded` if it outlasts a change of language. */
export function copyButton({ say }: Page, text: () => string, label: Phrase = SHELL.copy): HTMLButtonElement {
  const node = button(async () => {
    node.textContent = say((await copy(text())) ? SHELL.copied : SHELL.copyFailed);
    setTimeout(() => node.replaceChildren(say(label)), CONFIRMATION);
  }, say(label));
  node.setAttribute("aria-live", "polite");
  return node;
}
