// The text box: it reads what is pasted, typed or opened, and follows the board when that changes.

import { BoardError } from "../api/error.js";
import { stringify } from "../api/functions.js";
import type { Board, Format } from "../api/types.js";
import { button, h, put } from "../dom.js";
import { type Reading, read } from "../engine/reading.js";
import { copyButton, written } from "./outlets.js";
import type { Page } from "./page.js";

const FORMATS: Format[] = ["leetcode", "lanqiao", "hackerrank", "baekjoon", "gfg", "json"];
/** A text box takes seconds to lay out much more than this. */
const LONGEST_SHOWN = 200_000;
const TYPING_PAUSE = 350;

function summary({ say, board, run }: Page, format: Format): string {
  const common = { format: say(format), rows: board.rows, columns: board.columns, answer: run.facts.answer };
  if (board.puzzle === "maze") return say("read-maze", { ...common, portals: run.facts.linkCount });
  const jumps = board.jumps.filter(([from, to]) => from !== to);
  const ladders = jumps.filter(([from, to]) => to > from).length;
  return (
    say("read-snakes", { ...common, ladders, snakes: jumps.length - ladders }) +
    (jumps[0]?.[0] === 1 ? say("jump-on-first") : "") +
    (jumps.at(-1)?.[0] === run.facts.last.cell ? say("jump-on-last") : "")
  );
}

/** The faulty line around an error's column, and that place's offset in the text. */
function locate(
  text: string,
  { line = 1, column = 1 }: BoardError,
): { excerpt: HTMLElement; start: number; end: number } {
  const breaks = /\r\n|[\n\r\u0085\u2028\u2029]/g;
  for (let passed = 1; passed < line && breaks.test(text); passed++);
  const start = breaks.lastIndex + column - 1;
  const before = text.slice(Math.max(breaks.lastIndex, start - 18), start);
  const [, fault = "", after = ""] = /^([\w.-]+|.)?(.{0,14})/u.exec(text.slice(start, start + 40)) ?? [];
  return { excerpt: h("code", {}, before, h("mark", {}, fault || " "), after), start, end: start + fault.length };
}

export class Source {
  readonly node: HTMLElement;
  /** Called after a text is read, with the number under its Output heading if it has one. */
  onOutput: (output: string) => void = () => {};
  #text = "";
  #format: Format = "leetcode";
  #boards: Board[] = [];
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
    const options = () => FORMATS.map((value) => page.worded(h("option", { value }), value));
    const field = (key: "read-as" | "write-as" | "which-board", menu: HTMLElement) =>
      h("div", { class: "field" }, page.worded(h("label", { for: menu.id }), key), menu);
    this.#readAs = h("select", { id: "read-as" }, page.worded(h("option", { value: "" }), "detect"), ...options());
    this.#writeAs = h("select", { id: "write-as" }, ...options());
    this.#whichRow = field("which-board", this.#which);
    this.node = h(
      "section",
      { class: "stack" },
      h("h2", {}, page.worded(h("label", { for: "source" }), "paste")),
      this.#box,
      this.#status,
      this.#whichRow,
      h("div", { class: "row" }, field("read-as", this.#readAs), field("write-as", this.#writeAs)),
      h(
        "div",
        { class: "row" },
        page.worded(
          copyButton(page, () => this.#text),
          "copy",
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
    this.#which.addEventListener("change", () => {
      page.load(this.#boards[this.#which.selectedIndex] ?? page.board, "text");
      this.#render();
    });
    page.onBoard((origin) => origin !== "text" && this.#follow(origin === "edit" || origin === "shrink"));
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
        return this.#boards.length === 0 && !this.#problem && /\n.*\S|\[\s*\[/.test(text.trim());
      }
    };
    if (isInBox && text.length <= LONGEST_SHOWN && !isWhole()) return;
    event.preventDefault();
    this.take(text);
  }

  #read(): void {
    this.#timer = void clearTimeout(this.#timer);
    let reading: Reading;
    try {
      reading = read(this.#text, (this.#readAs.value || undefined) as Format | undefined);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.complain(error);
      return;
    }
    [this.#format, this.#boards, this.#problem] = [reading.format, reading.boards, undefined];
    this.#which.replaceChildren();
    this.page.load(reading.boards[0], "text");
    this.#render();
    if (reading.output) this.onOutput(reading.output);
  }

  #follow(keepsFormat: boolean): void {
    const { text, format } = written(this.page.board, ...(keepsFormat ? [this.#format] : []));
    this.#write(text, format);
  }

  #rewrite(format: Format): void {
    try {
      this.#write(stringify(this.page.board, format), format);
    } catch (error) {
      this.complain(() => this.page.reason(error));
    }
  }

  #write(text: string, format: Format): void {
    this.#timer = void clearTimeout(this.#timer);
    [this.#format, this.#boards, this.#problem, this.#readAs.value] = [format, [], undefined, ""];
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
    if (!page.widget.run) return;
    const [problem, count, chosen] = [this.#problem, this.#boards.length, Math.max(0, this.#which.selectedIndex)];
    const isTooLong = this.#text.length > LONGEST_SHOWN && !this.#box.value;
    this.#box.placeholder = isTooLong ? page.say("too-long") : "";
    this.#box.setAttribute("aria-invalid", `${problem instanceof BoardError}`);
    this.#writeAs.value = this.#format;
    this.#whichRow.hidden = count < 2;
    put(this.#which, ...this.#boards.map((_, n) => h("option", {}, page.say("nth-board", { n: n + 1, count }))));
    this.#which.selectedIndex = chosen;
    this.#status.className = problem ? "problem" : "";
    put(
      this.#status,
      !problem ? summary(page, this.#format) : problem instanceof BoardError ? page.reason(problem) : problem(),
    );
    if (!(problem instanceof BoardError) || !problem.line) return;
    const { excerpt, start, end } = locate(this.#text, problem);
    const show = button(() => {
      this.#box.setSelectionRange(start, end);
      this.#box.focus();
    }, page.say("show-place"));
    this.#status.append(h("div", { class: "row spread" }, excerpt, !isTooLong && show));
  }
}
