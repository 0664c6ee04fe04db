import { button, type Child, h } from "../../dom.js";
import type { Phrase } from "../../strings/phrase.js";
import type { Page } from "./page.js";
import { SHELL } from "./words.js";

type DialogOptions = { title: Phrase; isWide?: boolean; closeLabel?: Phrase };

/** Opens a modal dialog, which is removed when it closes. */
export function openDialog({ say }: Page, options: DialogOptions, ...content: Child[]): HTMLDialogElement {
  const title = say(options.title);
  const dialog = h("dialog", { class: options.isWide ? "wide" : "", "aria-label": title });
  const close = button(() => dialog.close(), say(options.closeLabel ?? SHELL.close));
  dialog.append(h("div", { class: "row spread" }, h("h2", {}, title), close), h("div", { class: "stack" }, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
