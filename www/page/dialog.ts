import { button, type Child, h } from "../dom.js";
import type { PageKey } from "../strings/page.js";
import type { Page } from "./page.js";

/** Opens a modal dialog, which is removed when it closes. */
export function openDialog({ say }: Page, title: PageKey, ...content: Child[]): HTMLDialogElement {
  const dialog = h("dialog", { class: title, "aria-label": say(title) });
  const close = button(() => dialog.close(), say(title === "encoding" ? "cancel" : "close"));
  dialog.append(
    h("div", { class: "row spread" }, h("h2", {}, say(title)), close),
    h("div", { class: "stack" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
