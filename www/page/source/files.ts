import { BoardError } from "../../api/error.js";
import { h } from "../../dom.js";
import { maxTextBytes } from "../../engine/wasm.js";
import { phrase } from "../../strings/phrase.js";
import type { Page } from "../shell/page.js";
import { WordedError } from "../shell/worded-error.js";
import { SHELL } from "../shell/words.js";
import { decodeText } from "./encoding.js";
import type { Source } from "./source.js";
import { WORDS } from "./words.js";
import { saveBoard } from "./written.js";

/** The Open and Save buttons. A file dropped or pasted anywhere on the page opens too. */
export function fileButtons(page: Page, source: Source): HTMLElement[] {
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const limit = maxTextBytes();
    page.groupWanted.emit("board");
    if (file.size > limit) return source.refuse(new BoardError("text-too-long", { limit }));
    // A dropped folder cannot be read.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const text = bytes && decodeText(new Uint8Array(bytes));
    if (text === undefined) source.refuse(new WordedError(phrase(WORDS.badFile, { name: file.name })));
    else source.take(text, "file");
  }

  const chooser = h("input", { type: "file", hidden: "" });
  chooser.addEventListener("change", async () => {
    await open(chooser.files?.[0]);
    chooser.value = "";
  });
  for (const type of ["dragover", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") void open(event.dataTransfer.files[0]);
    });
  }
  document.addEventListener("paste", ({ clipboardData }) => {
    if (!clipboardData?.getData("text")) void open(clipboardData?.files[0]);
  });
  return [
    page.button(WORDS.open, () => chooser.click()),
    page.button(SHELL.save, () => saveBoard(page.board)),
    chooser,
  ];
}
