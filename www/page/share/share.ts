import { button, h } from "../../dom.js";
import { type Phrase, sentences } from "../../strings/phrase.js";
import { openDialog } from "../shell/dialog.js";
import { copyButton } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { SHELL } from "../shell/words.js";
import { saveBoard } from "../source/written.js";
import { encodeLink, PRACTICAL_LENGTH } from "./link.js";
import { SHARE } from "./words.js";

/** JSON this long is not worth compressing to see whether it fits a link. */
const HOPELESS_LENGTH = 100 * PRACTICAL_LENGTH;

/** This page's address with the board in it, or nothing if that would be too long to pass around. */
export async function addressOf({ run }: Page, settings: Record<string, string>): Promise<string | undefined> {
  if (run.json.length > HOPELESS_LENGTH) return undefined;
  const fragment = await encodeLink(run.json, settings);
  return fragment.length > PRACTICAL_LENGTH ? undefined : `${location.href.split("#")[0]}#${fragment}`;
}

/** A warning for addresses that work on this computer only. */
export function localWarning(): Phrase | undefined {
  return ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname) ? SHARE.local : undefined;
}

export async function openShare(page: Page): Promise<void> {
  const { say } = page;
  const { step, grain, settings } = page.store.state;
  const practice = settings.practice && { practice: "" };
  const address = await addressOf(page, { step: `${step}`, ...(grain && { grain }), ...practice });
  const save = button(() => saveBoard(page.board), say(SHELL.save));
  if (!address) {
    openDialog(page, { title: SHARE.share }, h("p", {}, say(SHARE.tooLong)), h("div", {}, save));
    return;
  }
  const field = h("input", { type: "text", readonly: "", value: address, "aria-label": say(SHARE.link) });
  const note = h("p", { class: "soft" }, say(sentences(SHARE.private, localWarning())));
  const copy = copyButton(page, () => address);
  openDialog(page, { title: SHARE.share }, field, note, h("div", { class: "row" }, copy, save));
  field.focus();
  field.select();
}
