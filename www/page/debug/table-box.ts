// Where a program's output is pasted. Long output and files are held beside the box, never in it.

import { h } from "../../dom.js";
import { grouped, type Phrase, phrase } from "../../strings/phrase.js";
import type { Page } from "../shell/page.js";
import { TABLES } from "./table-words.js";

/** A text box takes more than a frame to lay out much more than this. */
const LONGEST_SHOWN = 20_000;

export class TableBox {
  readonly node: HTMLElement;
  readonly #box = h("textarea", { id: "printed", rows: "4", spellcheck: "false", autocapitalize: "off" });
  #held: { printed: string | Blob; note: Phrase } | undefined;

  /** `submit` hears of a whole output, and `edit` of any other change. */
  constructor(
    private readonly page: Page,
    private readonly submit: () => void,
    edit: () => void,
  ) {
    const picker = h("input", { type: "file", hidden: "" });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      // The same file may be chosen again, once the program has been mended.
      picker.value = "";
      if (file) this.#take(file);
    });
    this.#box.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    this.#box.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    this.#box.addEventListener("input", () => {
      this.#hold(undefined);
      edit();
    });
    const actions = [page.button(TABLES.compare, submit), page.button(TABLES.openFile, () => picker.click())];
    this.node = h("div", { class: "stack" }, this.#box, h("div", { class: "row" }, ...actions, picker));
    page.onLanguage(() => this.#hold(this.#held));
  }

  get printed(): string | Blob {
    return this.#held?.printed ?? this.#box.value;
  }

  clear(): void {
    this.#box.value = "";
    this.#hold(undefined);
  }

  /** A new run's output replaces the last. Added to it, it would lose to the first value of every cell. */
  #receive(event: Event, data: DataTransfer | null): void {
    const printed = data?.files[0] ?? data?.getData("text");
    if (!printed) return;
    event.preventDefault();
    // The page would take it for a board.
    event.stopPropagation();
    this.#take(printed);
  }

  #take(printed: string | File): void {
    this.clear();
    if (typeof printed !== "string") this.#hold({ printed, note: phrase(TABLES.heldFile, { name: printed.name }) });
    else if (printed.length <= LONGEST_SHOWN) this.#box.value = printed;
    else this.#hold({ printed, note: phrase(TABLES.heldText, { count: grouped(printed.length) }) });
    this.submit();
  }

  #hold(held: { printed: string | Blob; note: Phrase } | undefined): void {
    this.#held = held;
    this.#box.placeholder = this.page.say(held?.note ?? TABLES.anyTable);
  }
}
