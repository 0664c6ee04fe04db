// "My code gives…": which known mistakes explain a student's answer.

import type { Diagnosis, MistakeId } from "../api/debug.js";
import { diagnose } from "../api/debug.js";
import { button, type Child, h, put, setText } from "../dom.js";
import { MISTAKE_LESSONS } from "../strings/lessons.js";
import { type Evidence, evidenceFor } from "./evidence.js";
import { copyButton } from "./outlets.js";
import type { Page } from "./page.js";
import { mistakenAnswerOf, shrink } from "./shrink.js";
import type { Source } from "./source.js";

export class DiagnosisPanel {
  readonly node: HTMLElement;
  readonly #input = h("input", { id: "given", type: "text", autocomplete: "off", size: "6" });
  readonly #result = h("div", { id: "diagnosis", class: "stack", "aria-live": "polite" });
  #found: (Diagnosis & { given: string }) | { error: unknown } | undefined;
  #shown: { id: MistakeId; evidence: Evidence } | undefined;
  #shrinking: AbortController | undefined;
  #shrinkNote: (() => Child[]) | undefined;
  /** The answers that go with the boards on each side of the last shrink, so that undo and redo keep them. */
  #answers = new Map<string, string>();

  constructor(
    private readonly page: Page,
    private readonly source: Source,
    galleryButton: HTMLElement,
  ) {
    const label = h("h2", {}, page.worded(h("label", { for: "given" }), "given"));
    const form = h("form", { class: "row" }, this.#input, page.worded(h("button"), "check"), galleryButton);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check(this.#input.value);
      this.#result.scrollIntoView({ block: "nearest" });
    });
    this.node = h("section", { class: "stack" }, label, form, this.#result);
    source.onOutput = (output) => this.check(output);
    page.onBoard((origin) => this.check((origin === "edit" && this.#answers.get(page.run.json)) || ""));
    page.onLanguage(() => this.#render());
  }

  /** Diagnoses an answer and shows the preferred mistake, or else the first, on the board. */
  check(given: string, preferred?: MistakeId): void {
    this.#shrinking?.abort();
    [this.#input.value, this.#found, this.#shrinkNote] = [given, undefined, undefined];
    try {
      const found = given.trim() ? { ...diagnose(this.page.board, given), given: given.trim() } : undefined;
      found?.mistakes.sort((a, b) => Number(b.id === preferred) - Number(a.id === preferred));
      this.#found = found;
    } catch (error) {
      this.#found = { error };
    }
    this.#show(this.#found && "mistakes" in this.#found ? this.#found.mistakes[0]?.id : undefined);
  }

  #show(id: MistakeId | undefined): void {
    const { widget, element } = this.page;
    this.#shown?.evidence.free?.();
    const evidence = id && evidenceFor(this.page, id, this.#input.value);
    [this.#shown, widget.overlay] = [id && evidence && { id, evidence }, evidence?.overlay];
    if (evidence) {
      widget.select(undefined);
      widget.scrub(element.stepCount);
      widget.notify(() => evidence.lines()[0] ?? "");
    }
    widget.invalidate();
    this.#render();
  }

  async #shrink(id: MistakeId): Promise<void> {
    const { page } = this;
    const [{ json, facts }, given, task] = [page.run, this.#input.value, new AbortController()];
    this.#shrinking?.abort();
    this.#shrinking = task;
    const progress = h("p");
    const cancel = button(() => this.check(given, id), page.say("cancel"));
    this.#shrinkNote = () => [progress, cancel];
    this.#render();
    const board = await shrink(page.board, id, task.signal, (count) =>
      setText(progress, page.say("shrinking", { count })),
    );
    if (!board) return;
    page.load(board, "shrink");
    const values = { before: facts.linkCount, count: page.run.facts.linkCount, given: mistakenAnswerOf(board, id) };
    this.#answers = new Map([
      [json, given],
      [page.run.json, values.given],
    ]);
    this.check(values.given, id);
    this.#shrinkNote = () => [
      h("p", {}, page.say(values.before === values.count ? "minimal" : "shrunk", values)),
      copyButton(page, () => this.source.text, "copy-case"),
    ];
    this.#render();
    this.#result.querySelector<HTMLElement>(".note button")?.focus({ preventScroll: true });
  }

  #card(id: MistakeId): HTMLElement {
    const { page } = this;
    const { name, text } = MISTAKE_LESSONS[id];
    const lines = this.#shown?.id === id ? this.#shown.evidence.lines() : [];
    const show = button(() => {
      this.#show(id);
      this.#result.querySelector<HTMLElement>(`[data-mistake="${id}"] button`)?.focus({ preventScroll: true });
      page.reveal();
    }, page.say("show"));
    return h(
      "article",
      { class: "card stack", "data-mistake": id },
      h("h3", {}, page.say("consistent", { name: page.phrase(name) })),
      h("p", {}, page.phrase(text)),
      ...lines.map((line) => h("p", { class: "evidence" }, line)),
      h(
        "div",
        { class: "row" },
        show,
        page.run.facts.linkCount > 0 && button(() => this.#shrink(id), page.say("shrink")),
      ),
    );
  }

  #render(): void {
    const [{ page }, found] = [this, this.#found];
    if (!found || "error" in found) {
      put(this.#result, found && h("p", { class: "problem" }, page.reason(found.error)));
      return;
    }
    const { answer, puzzle, stepCount, sum, reached } = page.run.facts;
    const isUnrounded = puzzle === "maze" && Math.abs(Number(found.given) - sum / reached) < 0.001;
    const otherwise = isUnrounded ? "unrounded" : "no-match";
    const verdict = found.correct ? "correct" : found.mistakes.length > 0 ? "matches" : otherwise;
    const showRight = button(
      () => {
        page.widget.scrub(stepCount);
        page.reveal();
      },
      page.say(`show-${puzzle}`),
    );
    put(
      this.#result,
      h("p", {}, page.say(verdict, { answer, given: found.given })),
      verdict === "no-match" && h("div", {}, showRight),
      this.#shrinkNote && h("div", { class: "note row" }, ...this.#shrinkNote()),
      ...found.mistakes.map(({ id }) => this.#card(id)),
    );
  }
}
