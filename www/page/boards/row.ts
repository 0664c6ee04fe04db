// One row of My boards.

import { button, h, onEnter, setAttribute, setLabel, setText, svg } from "../../dom.js";
import { changeDetector } from "../../panels/panel.js";
import { INTROS } from "../examples/examples.js";
import type { Page } from "../shell/page.js";
import type { Entry, Summary } from "./entry.js";
import type { Keeper } from "./keeper.js";
import { pictureOf } from "./pictures.js";
import { SOURCES, WORDS } from "./words.js";

const PENCIL = "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3";
const BIN = "M5 7h14M10 7V5h4v2M7 7l1 12h8l1-12M10.5 11v5M13.5 11v5";
const LONGEST_NAME = 80;

export function defaultName(page: Page, { puzzle, rows, columns }: Summary): string {
  // A later version may have stored a puzzle that this one lacks.
  return page.say(WORDS.defaultName, { puzzle: INTROS[puzzle]?.name ?? puzzle, rows, columns });
}

export const nameOf = (page: Page, { name, board }: Entry): string => name ?? defaultName(page, board);

/** The time of day for today, and the date for any other. */
function whenText(time: Date, locale: string): string {
  const isToday = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(locale, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

export class Row {
  readonly node: HTMLElement;
  readonly opener: HTMLButtonElement;
  readonly #light = h("img", { class: "light", alt: "", hidden: "" });
  readonly #dark = h("img", { class: "dark", alt: "", hidden: "" });
  readonly #name = h("strong");
  readonly #answer = h("span");
  readonly #source = h("span");
  readonly #time = h("time");
  readonly #field = h("input", { type: "text", maxlength: `${LONGEST_NAME}`, hidden: "" });
  readonly #renamer = button(() => this.#beginRename(), svg("0 0 24 24", PENCIL));
  readonly #deleter: HTMLButtonElement;
  readonly #needsWords = changeDetector();
  readonly #needsPicture = changeDetector();

  constructor(
    private readonly page: Page,
    private readonly keeper: Keeper,
    private entry: Entry,
    onDelete: (entry: Entry) => void,
  ) {
    const open = async (): Promise<void> => {
      await keeper.open(this.entry);
      page.reveal();
    };
    const picture = h("span", { class: "picture" }, this.#light, this.#dark);
    const history = h("span", { class: "soft" }, this.#source, " · ", this.#time);
    this.opener = button(open, picture, h("span", { class: "words" }, this.#name, this.#answer, history));
    this.opener.className = "open";
    this.#deleter = button(() => onDelete(this.entry), svg("0 0 24 24", BIN));
    this.node = h("li", {}, this.opener, this.#field, this.#renamer, this.#deleter);

    onEnter(this.#field, () => this.#endRename(true));
    this.#field.addEventListener("blur", () => this.#endRename(true));
    this.#field.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.isComposing) this.#endRename(false);
    });
  }

  update(entry: Entry): void {
    this.entry = entry;
    const { fingerprint } = entry.board;
    const isOnShow = this.keeper.tab.current?.board.fingerprint === fingerprint;
    setAttribute(this.opener, "aria-current", isOnShow);
    if (this.#needsWords(entry.name, entry.changed, fingerprint, this.page.language)) this.#writeWords();
    if (this.#needsPicture(fingerprint, isOnShow)) void this.#showPicture(entry.board);
  }

  #writeWords(): void {
    const { page, entry } = this;
    const name = nameOf(page, entry);
    const time = new Date(entry.changed);
    // The browser's own locale knows the reader's clock and order of day and month.
    const locale = navigator.language.startsWith(page.language) ? navigator.language : page.language;
    setText(this.#name, name);
    setText(this.#answer, page.say(WORDS.answer, { answer: entry.board.answer }));
    setText(this.#source, page.say(SOURCES[entry.source] ?? SOURCES.autosave));
    setText(this.#time, whenText(time, locale));
    this.#time.dateTime = time.toISOString();
    this.#name.title = name;
    this.#field.placeholder = defaultName(page, entry.board);
    setLabel(this.#field, page.say(WORDS.name));
    setLabel(this.#renamer, page.say(WORDS.rename, { name }));
    setLabel(this.#deleter, page.say(WORDS.delete, { name }));
  }

  /** The last picture stays until the next is ready, so that an edit does not make the row flicker. */
  async #showPicture(board: Summary): Promise<void> {
    const picture = await pictureOf(this.page, this.keeper, board).catch(() => undefined);
    if (board.fingerprint !== this.entry.board.fingerprint) return;
    this.#light.hidden = !picture;
    this.#dark.hidden = !picture;
    if (!picture) return;
    setAttribute(this.#light, "src", picture.light);
    setAttribute(this.#dark, "src", picture.dark);
  }

  #beginRename(): void {
    this.#field.value = this.entry.name ?? "";
    this.#field.hidden = false;
    this.#field.focus();
    this.#field.select();
  }

  #endRename(isAccepted: boolean): void {
    const field = this.#field;
    if (field.hidden) return;
    const hadFocus = document.activeElement === field;
    field.hidden = true;
    if (hadFocus) this.#renamer.focus();
    const isChanged = isAccepted && field.value !== (this.entry.name ?? "");
    if (isChanged) void this.keeper.attempt(this.keeper.shelf.rename(this.entry, field.value));
  }
}
