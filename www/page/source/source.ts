// The text box: it reads what is pasted, typed or opened, and follows the board when that changes.

import { BoardError } from "../../api/error.js";
import { solve, stringify } from "../../api/functions.js";
import type { Board, Format } from "../../api/types.js";
import { button, h, put } from "../../dom.js";
import { type Reading, read } from "../../engine/reading.js";
import { copyButton } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { SHELL } from "../shell/words.js";
import { locate, summary } from "./report.js";
import { WORDS } from "./words.js";
import { written } from "./written.js";

const FORMATS: Format[] = ["leetcode", "lanqiao", "hackerrank", "baekjoon", "gfg", "json"];
/** A text box takes seconds to lay out much more than this. */
const LONGEST_SHOWN = 200_000;
const TYPING_PAUSE = 350;

export class Source {
  readonly node: HTMLElement;
  #text = "";
  #format: Format = "leetcode";
  /** The last text of the user's that could be read. */
  #pasted: (Reading & { text: string }) | undefined;
  /** Which of its boards is on show, if the box holds it. */
  #chosen: number | undefined;
  #problem: (() => string) | BoardError | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly #box = h("textarea", {
    id: "source",
    rows: "5",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "reading",
  });
  readonly #status = h("div", { id: "reading", role: "status" });
  readonly #which = h("select", { id: "which" });
  readonly #whichRow: HTMLElement;
  readonly #readAs: HTMLSelectElement;
  readonly #writeAs: HTMLSelectElement;

  constructor(
    private readonly page: Page,
    fileButtons: (source: Source) => HTMLElement[],
  ) {
    const options = () => FORMATS.map((value) => page.worded(h("option", { value }), WORDS[value]));
    const field = (key: "read-as" | "write-as" | "which-board", menu: HTMLElement) =>
      h("div", { class: "field" }, page.worded(h("label", { for: menu.id }), WORDS[key]), menu);
    this.#readAs = h("select", { id: "read-as" }, page.worded(h("option", { value: "" }), WORDS.detect), ...options());
    this.#writeAs = h("select", { id: "write-as" }, ...options());
    this.#whichRow = field("which-board", this.#which);
    this.node = h(
      "section",
      { class: "stack" },
      h("h2", {}, page.worded(h("label", { for: "source" }), WORDS.paste)),
      this.#box,
      this.#status,
      this.#whichRow,
      h("div", { class: "row" }, field("read-as", this.#readAs), field("write-as", this.#writeAs)),
      h(
        "div",
        { class: "row" },
        page.worded(
          copyButton(page, () => this.#text),
          SHELL.copy,
        ),
        ...fileButtons(this),
      ),
    );

    this.#box.addEventListener("input", () => {
      this.#text = this.#box.value;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#read(), TYPING_PAUSE);
    });
    this.#box.addEventListener("change", () => this.#timer && this.#read());
    document.addEventListener("paste", (event) => this.#paste(event));
    this.#readAs.addEventListener("change", () => this.#read());
    this.#writeAs.addEventListener("change", () => this.#rewrite(this.#writeAs.value as Format));
    this.#which.addEventListener("change", () => this.#choose(this.#which.selectedIndex));
    page.onBoard(({ cause }) => cause !== "paste" && this.#follow(["edit", "undo", "redo", "shrink"].includes(cause)));
    page.onLanguage(() => this.#render());
  }

  /** The board as the box now has it. */
  get text(): string {
    return this.#text;
  }

  /** Replaces the box's text and reads it. */
  take(text: string): void {
    this.#show(text);
    this.#read();
  }

  complain(problem: (() => string) | BoardError): void {
    this.#problem = problem;
    this.#render();
  }

  /** A whole case replaces what is in the box. Anything less is an edit at the caret. */
  #paste(event: ClipboardEvent): void {
    const [text, target] = [event.clipboardData?.getData("text") ?? "", event.composedPath()[0] as Element];
    const isInBox = target === this.#box;
    if (!text || (!isInBox && (target.matches?.("input, textarea") || document.querySelector("dialog")))) return;
    const isWhole = (): boolean => {
      try {
        return Boolean(read(text));
      } catch {
        // Several lines pasted over text that the page wrote are a case too, even if a faulty one.
        return this.#chosen === undefined && !this.#problem && /\n.*\S|\[\s*\[/.test(text.trim());
      }
    };
    if (isInBox && text.length <= LONGEST_SHOWN && !isWhole()) return;
    event.preventDefault();
    this.take(text);
  }

  #read(): void {
    this.#stopWaiting();
    try {
      this.#pasted = { ...read(this.#text, (this.#readAs.value || undefined) as Format | undefined), text: this.#text };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.complain(error);
      return;
    }
    // Of a submission with several boards, the one that failed is the one to look at.
    const { boards, outputs } = this.#pasted;
    const failed = outputs.findIndex(
      (output, n) => outputs.length > 1 && Number(output) !== Number(solve(boards[n] as Board).answer),
    );
    this.#choose(Math.max(0, failed));
  }

  #choose(index: number): void {
    const { page } = this;
    const [board, output] = [this.#pasted?.boards[index], this.#pasted?.outputs[index]];
    if (board) page.load(board, "paste");
    this.#showPasted(index);
    // A statement's sample has an Output too, but no code ran and there is nothing to explain.
    if (output && Number(output) !== Number(page.run.summary.answer)) page.wrongOutput.emit(output);
  }

  #showPasted(index: number): void {
    [this.#format, this.#chosen, this.#problem] = [this.#pasted?.format ?? this.#format, index, undefined];
    this.#render();
  }

  /** Writes the board into the box, or brings the user's own text back if an undo has returned to it. */
  #follow(isChange: boolean): void {
    const { page } = this;
    const pasted = isChange ? this.#pasted : undefined;
    const index = pasted?.boards.findIndex((board) => JSON.stringify(board) === page.run.json) ?? -1;
    if (pasted && index >= 0) {
      this.#show(pasted.text);
      this.#showPasted(index);
      return;
    }
    const { text, format } = written(page.board, ...(isChange ? [this.#format] : []));
    this.#write(text, format);
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #rewrite(format: Format): void {
    try {
      this.#write(stringify(this.page.board, format), format);
    } catch (error) {
      this.complain(() => this.page.reason(error));
    }
  }

  #write(text: string, format: Format): void {
    this.#stopWaiting();
    [this.#format, this.#chosen, this.#problem, this.#readAs.value] = [format, undefined, undefined, ""];
    this.#show(text);
    this.#render();
  }

  #show(text: string): void {
    this.#box.value = text.length > LONGEST_SHOWN ? "" : text;
    // A text box changes line ends, and an error's offset must be one in the box.
    this.#text = text.length > LONGEST_SHOWN ? text : this.#box.value;
  }

  #render(): void {
    const { page } = this;
    if (!page.store.state.run) return;
    const [problem, pasted] = [this.#problem, this.#chosen === undefined ? undefined : this.#pasted];
    const count = pasted?.boards.length ?? 0;
    const isTooLong = this.#text.length > LONGEST_SHOWN && !this.#box.value;
    this.#box.placeholder = isTooLong ? page.say(WORDS["too-long"]) : "";
    this.#box.setAttribute("aria-invalid", `${problem instanceof BoardError}`);
    this.#writeAs.value = this.#format;
    this.#whichRow.hidden = count < 2;
    put(
      this.#which,
      ...Array.from({ length: count }, (_, n) => h("option", {}, page.say(WORDS["nth-board"], { n: n + 1, count }))),
    );
    this.#which.selectedIndex = this.#chosen ?? 0;
    this.#status.className = problem ? "problem" : "";
    if (problem) put(this.#status, problem instanceof BoardError ? page.reason(problem) : problem());
    else put(this.#status, summary(page, this.#format), pasted?.truncated && page.say(WORDS.truncated));
    if (!(problem instanceof BoardError) || !problem.line) return;
    const { excerpt, start, end } = locate(this.#text, problem);
    const show = button(() => {
      this.#box.setSelectionRange(start, end);
      this.#box.focus();
    }, page.say(WORDS["show-place"]));
    this.#status.append(h("div", { class: "row spread" }, excerpt, !isTooLong && show));
  }
}
