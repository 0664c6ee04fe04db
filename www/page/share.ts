import { button, h } from "../dom.js";
import { openDialog } from "./dialog.js";
import { encodeLink, PRACTICAL_LENGTH } from "./link.js";
import { copyButton, saveBoard } from "./outlets.js";
import type { Page } from "./page.js";

/** This page's address with the board in it, or nothing if that would be too long to pass around. */
export async function addressOf(page: Page, settings: Record<string, string>): Promise<string | undefined> {
  const fragment = await encodeLink(page.run.json, settings);
  return fragment.length > PRACTICAL_LENGTH ? undefined : `${location.href.split("#")[0]}#${fragment}`;
}

/** A warning for addresses that work on this computer only. */
export const localWarning = ({ say }: Page): string =>
  ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname) ? say("link-local") : "";

export async function openShare(page: Page): Promise<void> {
  const { say } = page;
  const address = await addressOf(page, { step: `${page.element.step}` });
  const save = button(() => saveBoard(page.board), say("save"));
  if (!address) {
    openDialog(page, "share", h("p", {}, say("link-too-long")), h("div", {}, save));
    return;
  }
  const field = h("input", { type: "text", readonly: "", value: address, "aria-label": say("link") });
  const actions = h(
    "div",
    { class: "row" },
    copyButton(page, () => address),
    save,
  );
  openDialog(page, "share", field, h("p", {}, say("link-private") + localWarning(page)), actions);
  field.focus();
  field.select();
}
