// The text area: typing in it, and undo in and around it.

import { h } from "../../dom.js";
import { historyKey } from "../../input/history-key.js";
import { redo, undo } from "../../state/editing.js";
import type { Page } from "../shell/page.js";
import { LONGEST_SHOWN } from "./content.js";
import { isInOtherField } from "./paste.js";
import type { Source } from "./source.js";
import { WORDS } from "./words.js";

/** Milliseconds without a key after which the text is read. */
const TYPING_PAUSE = 350;
/** The box lays out this many characters within a frame. */
const LONGEST_AT_ONCE = 5000;
/** Milliseconds that let a frame reach the screen. */
const AFTER_PAINT = 10;

export class Box {
  readonly node = h("textarea", {
    id: "source",
    rows: "6",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    "aria-describedby": "reading",
  });
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** What the page last put in the box. The browser's own undo reaches back no further. */
  #lastSet = "";

  constructor(
    private readonly page: Page,
    private readonly source: Source,
  ) {
    this.node.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.readTyping(), TYPING_PAUSE);
    });
    this.node.addEventListener("change", () => this.readTyping());
    // Captured, so that it comes before the board's own undo.
    document.addEventListener("keydown", (event) => this.#undoKeys(event), { capture: true });
    source.changed.listen(() => this.#update());
    page.onLanguage(() => this.#renderPlaceholder());
  }

  /** Reads what has been typed and is still waiting for a pause. */
  readTyping(): void {
    if (this.#timer === undefined) return;
    this.#stopWaiting();
    this.source.retype(this.node.value);
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #undoKeys(event: KeyboardEvent): void {
    const wanted = historyKey(event);
    if (!wanted) return;
    const isInBox = event.target === this.node;
    const isRedo = wanted === "redo";
    const hasTyped = this.node.value !== this.#lastSet;
    if (isInOtherField(event, this.node) || (isInBox && hasTyped)) return;
    if (isRedo && !this.page.store.state.history?.future.length) return;
    this.readTyping();
    if (isRedo || !this.source.undoReplacement()) {
      if (!isInBox) return;
      this.page.store.dispatch(isRedo ? redo : undo);
    }
    event.preventDefault();
    event.stopPropagation();
  }

  #shownText(): string {
    const { text } = this.source.content;
    return text.length > LONGEST_SHOWN ? "" : text;
  }

  /** A long text waits until its board has been painted. */
  #update(): void {
    this.#stopWaiting();
    if (this.#shownText().length <= LONGEST_AT_ONCE) this.#render();
    else requestAnimationFrame(() => setTimeout(() => this.#render(), AFTER_PAINT));
  }

  #render(): void {
    // What has been typed in the meantime is newer.
    if (this.#timer !== undefined) return;
    const { content } = this.source;
    const shown = this.#shownText();
    if (this.node.value !== shown && this.node.value !== content.text) {
      this.node.value = shown;
      this.node.scrollTo(0, 0);
      this.#lastSet = shown;
      // A row that wraps would look like two.
      this.node.wrap = content.text.trim().includes("\n") ? "off" : "soft";
    }
    this.node.setAttribute("aria-invalid", `${content.kind === "faulty"}`);
    this.#renderPlaceholder();
  }

  #renderPlaceholder(): void {
    this.node.placeholder = this.page.say(this.source.content.text.length > LONGEST_SHOWN ? WORDS.tooLong : WORDS.hint);
  }
}
