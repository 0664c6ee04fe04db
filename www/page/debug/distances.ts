// "My distances": the program's own table leads to its first wrong cell, whatever the bug.

import type { BoardError } from "../../api/error.js";
import { button, type Child, h, put, setText } from "../../dom.js";
import { tableOverlay } from "../../element/door.js";
import type { FirstDifference, TableChoice } from "../../engine/evidence.js";
import { CODE_LANGUAGES, type CodeLanguage, type Evidence } from "../../puzzles/debugging.js";
import { explain } from "../../strings/errors.js";
import { grouped, type Phrase, sentences } from "../../strings/phrase.js";
import { copyButton } from "../shell/outlets.js";
import { SHELL } from "../shell/words.js";
import type { Finder } from "./finder.js";
import type { JobResult } from "./jobs.js";
import { TableBox } from "./table-box.js";
import { readingControls } from "./table-reading.js";
import { TABLES } from "./table-words.js";
import { Task } from "./task.js";
import { DEBUG } from "./words.js";

type Found = JobResult<"compare"> & { drawing?: Evidence["drawing"] };

function reword(error: BoardError): Phrase | undefined {
  if (error.code !== "bad-table") return undefined;
  if (error.params.cause === "cut") return TABLES.cut;
  return sentences([explain(error, "en"), explain(error, "zh")], TABLES.unreadHint);
}

export class DistancesWay {
  readonly node: HTMLElement;
  readonly #reason = h("p", { class: "note" });
  readonly #language = h("select", {}, ...CODE_LANGUAGES.map((name) => h("option", {}, name)));
  readonly #line = h("code");
  readonly #result = h("div", { id: "comparison", class: "stack", "aria-live": "polite" });
  readonly #box: TableBox;
  readonly #task: Task;
  /** Why the user was sent here. */
  #why: Phrase | undefined;
  #found: Found | undefined;

  constructor(private readonly finder: Finder) {
    const { page } = finder;
    this.#task = new Task(page, reword);
    this.#box = new TableBox(
      page,
      () => this.#submit(),
      () => this.#clear(),
    );
    this.#language.addEventListener("change", () => this.#render());
    this.node = h("div", { class: "stack" }, this.#reason, this.#steps(), this.#task.node, this.#result);

    finder.wayWanted.listen((way) => way === "distances" && finder.draw(this.#found?.drawing));
    finder.distancesWanted.listen((why) => {
      this.#why = why;
      this.#render();
    });
    page.onBoard(() => {
      this.#why = undefined;
      this.#box.clear();
      this.#clear();
    });
    page.onLanguage(() => this.#render());
  }

  #steps(): HTMLElement {
    const { page } = this.finder;
    const copy = (text: () => string, label: Phrase): HTMLElement => page.worded(copyButton(page, text, label), label);
    const copyLine = copy(() => this.#line.textContent, SHELL.copy);
    const copyInput = copy(() => this.finder.input(page.board), TABLES.copyInput);
    const step = (...children: Child[]): HTMLElement => h("li", {}, h("div", { class: "stack" }, ...children));
    return h(
      "ol",
      { class: "steps" },
      step(page.worded(h("p"), TABLES.addLine), this.#line, h("div", { class: "row" }, this.#language, copyLine)),
      step(h("div", { class: "row spread" }, page.worded(h("p"), TABLES.runIt), copyInput)),
      step(page.worded(h("label", { for: "printed" }), TABLES.pasteIt), this.#box.node),
    );
  }

  #clear(): void {
    this.#task.cancel();
    if (this.#found?.drawing) this.finder.draw();
    this.#found = undefined;
    this.#render();
  }

  async #submit(): Promise<void> {
    this.#clear();
    if (this.#box.printed === "") this.#task.refuse(TABLES.pasteIt);
    else await this.#compare({});
    (this.#found ? this.#result : this.#task.node).scrollIntoView({ block: "nearest" });
  }

  async #compare(choice: TableChoice): Promise<void> {
    const { finder } = this;
    const { run } = finder.page;
    const found = await this.#task.run("compare", { json: run.json, printed: this.#box.printed, choice });
    if (found) {
      const { first, marks } = found.table;
      const drawing = first && {
        overlay: tableOverlay(run, marks, first, finder.puzzle.explain(run, first, finder.formats).fault),
        focus: first.spot,
      };
      this.#found = { ...found, drawing };
      if (!this.node.closest(".way[hidden]")) finder.draw(drawing);
    }
    this.#render();
  }

  #fault({ table, mistakes, drawing }: Found, first: FirstDifference): Child[] {
    const { finder } = this;
    const { say, run } = finder.page;
    const { fault, advice } = finder.puzzle.explain(run, first, finder.formats);
    const count = grouped(table.differing);
    const alike = mistakes.filter((id) => finder.puzzle.isPossible(id, finder.formats));
    // Several mistakes that print one table say no more than the advice does.
    const lesson = alike.length === 1 && alike[0] ? finder.lesson(alike[0]) : undefined;
    return [
      h("p", { class: "verdict" }, say(fault)),
      h("p", {}, say(advice)),
      lesson && h("details", {}, h("summary", {}, say(TABLES.alike, { name: lesson.name })), say(lesson.text)),
      h("p", { class: "soft" }, table.differing > 1 ? say(TABLES.differing, { count }) : say(TABLES.onlyOne)),
      h(
        "div",
        {},
        button(() => finder.reveal(drawing), say(DEBUG.show)),
      ),
    ];
  }

  #clearance({ table: { reading } }: Found): Child[] {
    const { say, run } = this.finder.page;
    const notes = [
      reading?.strays ? say(TABLES.strays, { count: grouped(reading.strays) }) : undefined,
      reading?.habits.countsFromOne ? say(TABLES.fromOne) : undefined,
      say(run.summary.outcome.kind === "measured" ? TABLES.afterMean : TABLES.afterGoal),
    ];
    return [h("p", { class: "verdict" }, say(TABLES.allRight)), ...notes.map((note) => note && h("p", {}, note))];
  }

  #render(): void {
    const { finder } = this;
    const { page } = finder;
    if (!finder.isReady) return;
    setText(this.#reason, this.#why ? page.say(this.#why) : "");
    setText(this.#line, finder.puzzle.printLines[this.#language.value as CodeLanguage]);
    this.#language.setAttribute("aria-label", page.say(TABLES.codeLanguage));

    const found = this.#found;
    const wasOpen = this.#result.querySelector<HTMLDetailsElement>(".table-reading")?.open ?? false;
    const focused = this.#result.querySelector(":focus")?.id;
    if (!found?.table.reading) {
      put(this.#result);
      return;
    }
    const { first, reading } = found.table;
    const controls = readingControls(page, reading, (choice) => this.#compare(choice));
    controls.open = wasOpen;
    const card = h("div", { class: "card stack" }, ...(first ? this.#fault(found, first) : this.#clearance(found)));
    put(this.#result, card, controls);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}
