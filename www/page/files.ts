import { BoardError } from "../api/error.js";
import { h } from "../dom.js";
import { maxTextBytes } from "../engine/wasm.js";
import { decodeText } from "./encoding.js";
import { saveBoard } from "./outlets.js";
import type { Page } from "./page.js";
import type { Source } from "./source.js";

/** The Open and Save buttons. A file dropped anywhere on the page opens too. */
export function fileButtons(page: Page, source: Source): HTMLElement[] {
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const limit = maxTextBytes();
    if (file.size > limit) return source.complain(new BoardError("text-too-long", { limit }));
    // A dropped folder cannot be read.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const text = bytes && decodeText(new Uint8Array(bytes));
    if (text === undefined) source.complain(() => page.say("bad-file", { name: file.name }));
    else source.take(text);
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
  return [page.button("open", () => chooser.click()), page.button("save", () => saveBoard(page.board)), chooser];
}
