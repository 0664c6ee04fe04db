// The Embed dialog.

import { button, h, put, setText } from "../../dom.js";
import { type Phrase, sentences } from "../../strings/phrase.js";
import { openDialog } from "../shell/dialog.js";
import { copyButton, download } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { editableText } from "../source/written.js";
import { embedForm, type Kind } from "./embed-form.js";
import { addressOf, localWarning } from "./share.js";
import { type Attributes, asTexts, frameSnippet, tagSnippet } from "./snippets.js";
import { EMBED, SHARE } from "./words.js";

/** A board with more cells or more JSON than this is not searched a second time for a preview. */
const LARGEST_PREVIEW = 250_000;
/** The most characters of a board that the text box shows. */
const LONGEST_SHOWN = 50_000;

/** `whole` is made only when it is copied, since it may be megabytes. */
type Output = { shown: string; whole(): string; about: Phrase };

async function outputOf(page: Page, kind: Kind, attributes: Attributes): Promise<Output> {
  if (kind === "iframe") {
    const address = await addressOf(page, { view: "widget", ...asTexts(attributes) });
    const shown = address ? frameSnippet(address, attributes) : "";
    return {
      shown,
      whole: () => shown,
      about: address ? sentences(EMBED.iframeAbout, localWarning()) : EMBED.tooLongForFrame,
    };
  }
  const html = (boardText: string): string =>
    kind === "tag"
      ? `<script src="bfs-board.js"></script>\n${tagSnippet(boardText, attributes)}`
      : `${tagSnippet(boardText, attributes)}\n<script>${WIDGET_SCRIPT}</script>`;
  const { json, summary } = page.run;
  // A large board's JSON lists only what is on it, and nobody will edit it by hand.
  const boardText =
    summary.last.cell > LARGEST_PREVIEW || json.length > LONGEST_SHOWN ? json : editableText(page.board);
  const isShortened = boardText.length > LONGEST_SHOWN;
  return {
    shown: html(isShortened ? `${boardText.slice(0, 500)}…` : boardText),
    whole: () => html(boardText),
    about: sentences(EMBED[`${kind}About`], isShortened && EMBED.shortened),
  };
}

function previewOf({ run, say }: Page, attributes: Attributes): HTMLElement {
  if (Math.max(run.summary.last.cell, run.json.length) > LARGEST_PREVIEW)
    return h("p", { class: "soft" }, say(EMBED.noPreview));
  return h("bfs-board", { ...asTexts(attributes), board: run.json });
}

export function openEmbed(page: Page): void {
  const { say } = page;
  const form = embedForm(page);
  const preview = h("div", { class: "preview" });
  const about = h("p", { class: "soft", role: "status" });
  const box = h("textarea", { readonly: "", rows: "5", wrap: "off", "aria-label": say(EMBED.html) });
  let output: Output | undefined;
  const copy = copyButton(page, () => output?.whole() ?? "");
  const script = button(
    () => download("bfs-board.js", new Blob([WIDGET_SCRIPT], { type: "text/javascript" })),
    say(EMBED.download),
  );
  let latestUpdate = 0;

  async function update(): Promise<void> {
    const thisUpdate = ++latestUpdate;
    const attributes = form.attributes();
    put(preview, previewOf(page, attributes));
    const made = await outputOf(page, form.kind(), attributes);
    if (thisUpdate !== latestUpdate) return;
    output = made;
    box.value = output.shown;
    box.hidden = !output.shown;
    copy.hidden = !output.shown;
    script.hidden = form.kind() !== "tag";
    setText(about, say(output.about));
  }

  const choices = h("div", { class: "stack" }, ...form.fields);
  choices.addEventListener("input", update);
  const result = h("div", { class: "stack" }, box, about, h("div", { class: "row" }, copy, script));
  openDialog(page, { title: SHARE.embed, isWide: true }, h("div", { class: "embed" }, choices, result, preview));
  void update();
}
