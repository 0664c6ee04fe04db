// The Embed dialog.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Phrase, sentences } from "../../strings/phrase.js";
import type { Page } from "../state/page.js";
import { editableText } from "../state/written.js";
import { Button, CopyButton } from "../ui/buttons.js";
import { usePage, useSay } from "../ui/context.js";
import { Dialog } from "../ui/dialog.js";
import { download } from "../ui/files.js";
import { useLater } from "../ui/later.js";
import { attributesOf, EmbedForm } from "./embed-form.js";
import { addressOf, isLocal } from "./link.js";
import { type Attributes, asTexts, frameSnippet, scriptSnippet, tagSnippet } from "./snippets.js";
import { EMBED, SHARE } from "./words.js";

/** A board with more cells or more JSON than this is not searched a second time for a preview. */
const LARGEST_PREVIEW = 250_000;
/** The most characters of a board that the text box shows. */
const LONGEST_SHOWN = 50_000;

/** `whole` is made only when it is copied, since it may be megabytes. */
type Output = { shown: string; whole(): string; about: Phrase };

async function outputOf(page: Page, kind: string, attributes: Attributes): Promise<Output> {
  const { json, summary } = page.run;
  if (kind === "iframe") {
    const address = await addressOf(json, { view: "widget", ...asTexts(attributes) });
    const shown = address ? frameSnippet(address, attributes) : "";
    const about = address ? sentences(EMBED.iframeAbout, isLocal() && SHARE.local) : EMBED.tooLongForFrame;
    return { shown, whole: () => shown, about };
  }
  const script = isLocal() ? "bfs-board.js" : new URL("bfs-board.js", location.href).href;
  const html = (boardText: string): string =>
    kind === "tag"
      ? `${scriptSnippet(script)}\n${tagSnippet(boardText, attributes)}`
      : `${tagSnippet(boardText, attributes)}\n<script>${WIDGET_SCRIPT}</script>`;
  // A large board's JSON lists only what is on it, and nobody will edit it by hand.
  const isLarge = summary.last.cell > LARGEST_PREVIEW || json.length > LONGEST_SHOWN;
  const boardText = isLarge ? json : editableText(page.board);
  const isShortened = boardText.length > LONGEST_SHOWN;
  const tagAbout = isLocal() ? EMBED.tagAbout : EMBED.hostedTagAbout;
  return {
    shown: html(isShortened ? `${boardText.slice(0, 500)}…` : boardText),
    whole: () => html(boardText),
    about: sentences(kind === "tag" ? tagAbout : EMBED.snippetAbout, isShortened && EMBED.shortened),
  };
}

/** A new element for each change, with attributes alone, as the snippet will have. */
function Preview({ attributes }: { attributes: Attributes }) {
  const { run } = usePage();
  const say = useSay();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    const element = document.createElement("bfs-board");
    for (const [name, value] of Object.entries(asTexts(attributes))) element.setAttribute(name, value);
    element.setAttribute("board", run.json);
    holder.current.replaceChildren(element);
  }, [attributes]);
  const isTooLarge = Math.max(run.summary.last.cell, run.json.length) > LARGEST_PREVIEW;
  return isTooLarge ? <p class="soft">{say(EMBED.noPreview)}</p> : <div ref={holder} class="preview" />;
}

export function EmbedDialog({ onClose }: { onClose(): void }) {
  const page = usePage();
  const say = useSay();
  const form = useRef<HTMLFormElement>(null);
  const [choices, setChoices] = useState<{ kind: string; attributes: Attributes }>();
  function readForm(): void {
    const data = new FormData(form.current ?? undefined);
    setChoices({ kind: `${data.get("kind")}`, attributes: attributesOf(page, data) });
  }
  useLayoutEffect(readForm, []);
  const output = useLater(async () => choices && outputOf(page, choices.kind, choices.attributes), [choices]);
  const downloadScript = (): void => download("bfs-board.js", new Blob([WIDGET_SCRIPT], { type: "text/javascript" }));

  return (
    <Dialog title={SHARE.embed} isWide onClose={onClose}>
      <div class="embed">
        <EmbedForm formRef={form} highlight={`${choices?.attributes.highlight ?? ""}`} onInput={readForm} />
        <div class="stack">
          {output?.shown && <textarea readOnly rows={3} wrap="off" aria-label={say(EMBED.html)} value={output.shown} />}
          <p class="soft small" role="status">
            {output && say(output.about)}
          </p>
          <div class="row">
            {output?.shown && <CopyButton class="main" text={output.whole} />}
            {choices?.kind === "tag" && <Button label={EMBED.download} onClick={downloadScript} />}
          </div>
        </div>
        {choices && <Preview attributes={choices.attributes} />}
      </div>
    </Dialog>
  );
}
