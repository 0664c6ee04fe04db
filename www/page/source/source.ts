// Keeps the text and the board in step: it reads what is pasted, typed or opened, and rewrites the text when the
// board changes.

import { BoardError } from "../../api/error.js";
import type { Board, Format } from "../../api/types.js";
import { writeForReading } from "../../engine/reading.js";
import { undo } from "../../state/editing.js";
import type { BoardChange, Page } from "../shell/page.js";
import { Signal } from "../shell/signal.js";
import type { WordedError } from "../shell/worded-error.js";
import { type Content, isWrongAnswer, type Origin, type ReadText, readContent } from "./content.js";
import { writtenForReading } from "./written.js";

/** How many of the user's texts are kept for undo. */
const REMEMBERED = 8;
/** These go on from the board that was on show, so they keep its format. */
const CHANGES: BoardChange["cause"][] = ["edit", "random", "undo", "redo", "shrink"];
/** These may bring back a board that the user gave as a text. */
const RETURNS: BoardChange["cause"][] = ["undo", "redo", "entry"];

/** A text that took another's place: what it displaced, and the board that was on show after it. */
type Replacement = { before: Content; text: string; json: string; hasBoard: boolean };

export class Source {
  content: Content = { kind: "written", text: "", format: "json" };
  /** The format that Read as forces. */
  forced: Format | undefined;
  /** Why the last request was refused, if it left the text as it was. */
  refusal: BoardError | WordedError | undefined;
  readonly changed = new Signal<void>();

  /** The format that the user last chose or gave a text in. It is used whenever it can hold the board. */
  #wanted: Format[] = [];
  #readTexts: ReadText[] = [];
  #replacements: Replacement[] = [];
  #isLoading = false;

  constructor(private readonly page: Page) {
    page.onBoard((change) => !this.#isLoading && this.#follow(change));
  }

  /** Replaces the text with one that was pasted or opened. */
  take(text: string, origin: Origin): void {
    const before = this.content;
    // A text box changes line ends, and an error's place must be one in the box.
    this.#read(text.replace(/\r\n?/g, "\n"), origin);
    this.#noteReplacement(before, this.content.kind === "read");
  }

  /** Reads the text as the user has changed it. Mending a pasted case still brings a new board. */
  retype(text: string): void {
    this.#read(text, this.content.kind === "faulty" ? this.content.origin : "type");
  }

  readAs(format: Format | undefined): void {
    this.forced = format;
    this.retype(this.content.text);
  }

  writeAs(format: Format): void {
    const before = this.content;
    try {
      const text = writeForReading(this.page.board, format);
      this.#wanted = [format];
      this.forced = undefined;
      this.#show({ kind: "written", text, format });
      if (before.kind !== "written") this.#noteReplacement(before, false);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.refuse(error);
    }
  }

  /** Shows another of the text's boards. */
  choose(index: number): void {
    if (this.content.kind === "read") this.#load({ ...this.content, index }, "paste");
  }

  refuse(refusal: BoardError | WordedError): void {
    this.refusal = refusal;
    this.changed.emit();
  }

  /** Takes back the last paste, text and board, if nothing has changed since. */
  undoReplacement(): boolean {
    const last = this.#replacements.at(-1);
    if (last?.text !== this.content.text || last.json !== this.page.run.json) return false;
    this.#replacements.pop();
    // The pasted board may have been changed and changed back since.
    const { store } = this.page;
    const { lineage } = store.state;
    while (last.hasBoard && store.state.lineage === lineage && store.state.history?.past.length) store.dispatch(undo);
    if (last.before.kind === "written") this.#wanted = [last.before.format];
    this.#show(last.before);
    return true;
  }

  #noteReplacement(before: Content, hasBoard: boolean): void {
    if (!this.page.store.state.run) return;
    const replacement = { before, text: this.content.text, json: this.page.run.json, hasBoard };
    this.#replacements = [...this.#replacements, replacement].slice(-REMEMBERED);
  }

  #read(text: string, origin: Origin): void {
    const content = readContent(text, origin, this.forced);
    if (content.kind === "faulty") {
      this.#show(content);
      return;
    }
    // Typing in a text of several boards stays with the one on show.
    const shown = origin === "type" && this.content.kind === "read" ? this.content.index : undefined;
    const isStillThere = shown !== undefined && shown < content.reading.boards.length;
    this.#load(isStillThere ? { ...content, index: shown } : content, origin);
  }

  #load(content: ReadText, origin: Origin): void {
    const { page } = this;
    const { reading, index, text } = content;
    // Other parts look at this as soon as the board is announced.
    page.readFormat = reading.format;
    this.#isLoading = true;
    try {
      page.load(reading.boards[index] as Board, origin);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.#show({ kind: "faulty", text, error, origin });
      return;
    } finally {
      this.#isLoading = false;
    }
    this.#readTexts = [content, ...this.#readTexts.filter((kept) => kept.text !== text)].slice(0, REMEMBERED);
    this.#show(content);
    // A statement's sample has an Output too, but it is right, and there is nothing to explain.
    const output = reading.outputs[index];
    if (origin !== "type" && isWrongAnswer(output, page.run.summary.answer)) page.wrongOutput.emit(output);
  }

  /** Writes the board into the box, or brings the user's own text back if this is its board. */
  #follow({ json, cause }: BoardChange): void {
    this.forced = undefined;
    if (!CHANGES.includes(cause)) {
      this.#wanted = [];
      this.page.readFormat = undefined;
    }
    const own = RETURNS.includes(cause) ? this.#textWith(json) : undefined;
    this.#show(own ?? { kind: "written", ...writtenForReading(this.page.board, ...this.#wanted) });
  }

  #textWith(json: string): ReadText | undefined {
    for (const kept of this.#readTexts) {
      const index = kept.reading.boards.findIndex((board) => JSON.stringify(board) === json);
      if (index >= 0) return { ...kept, index };
    }
    return undefined;
  }

  #show(content: Content): void {
    const { page } = this;
    if (content.kind === "written") page.writeFormat = content.format;
    if (content.kind === "read") {
      this.#wanted = [content.reading.format];
      page.readFormat = content.reading.format;
      page.writeFormat = writtenForReading(page.board, content.reading.format).format;
    }
    this.content = content;
    this.refusal = undefined;
    this.changed.emit();
  }
}
