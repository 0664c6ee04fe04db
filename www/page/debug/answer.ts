// "My answer": one number gives suspects, and the check that settles them.

import type { MistakeId } from "../../api/debug.js";
import { type Child, h, onEnter, put } from "../../dom.js";
import type { Verdict } from "../../engine/evidence.js";
import { scrub } from "../../state/reader.js";
import type { Phrase } from "../../strings/phrase.js";
import type { Finder } from "./finder.js";
import type { JobResult } from "./jobs.js";
import { linkButton, mainButton } from "./parts.js";
import { Suspects } from "./suspects.js";
import { Task } from "./task.js";
import { TIMEOUT } from "./timeout.js";
import { DEBUG } from "./words.js";

type Asked = { given: string; preferred?: MistakeId };
type Found = { given: string; verdict: Verdict; suspectCount: number };

/** The most characters of an answer that are quoted back. */
const QUOTED = 24;

export class AnswerWay {
  readonly node: HTMLElement;
  readonly #input = h("input", { id: "given", type: "text", autocomplete: "off", maxlength: "100" });
  readonly #result = h("div", { id: "diagnosis", class: "stack", "aria-live": "polite" });
  readonly #task: Task;
  readonly #suspects: Suspects;
  #found: Found | "timeout" | undefined;
  /** The questions about the boards on each side of the last shrink, by JSON, so that undo and redo keep them. */
  #remembered = new Map<string, Asked>();

  constructor(private readonly finder: Finder) {
    const { page } = finder;
    this.#task = new Task(page);
    this.#suspects = new Suspects(finder, (id, shrunk) => this.#openCase(id, shrunk));
    const ask = (): Promise<void> => this.#ask({ given: this.#input.value }).then(() => this.#scrollToResult());
    onEnter(this.#input, ask);
    this.#input.addEventListener("input", () => this.#clear());
    this.node = h(
      "div",
      { class: "stack" },
      page.worded(h("label", { for: "given" }), DEBUG.given),
      h("div", { class: "row" }, this.#input, page.button(DEBUG.why, ask)),
      this.#task.node,
      this.#result,
    );

    finder.answerWanted.listen((asked) => this.#ask(asked));
    finder.wayWanted.listen((way) => way === "answer" && this.#suspects.redraw());
    page.onBoard(({ json, cause }) => {
      const asked = cause === "undo" || cause === "redo" ? this.#remembered.get(json) : undefined;
      this.#ask(asked ?? { given: "" });
    });
    page.onLanguage(() => this.#render());
  }

  #clear(): void {
    this.#task.cancel();
    this.#found = undefined;
    this.#suspects.show([]);
    this.#render();
  }

  async #ask({ given, preferred }: Asked): Promise<void> {
    const { finder } = this;
    this.#input.value = given;
    this.#clear();
    if (!given.trim()) return;
    if (TIMEOUT.test(given)) {
      this.#found = "timeout";
      this.#render();
      return;
    }
    const found = await this.#task.run("diagnose", { json: finder.page.run.json, given });
    if (!found) return;
    const isPossible = (id: MistakeId): boolean => id === preferred || finder.puzzle.isPossible(id, finder.formats);
    const ids = found.diagnosis.mistakes.filter(isPossible);
    ids.sort((a, b) => Number(b === preferred) - Number(a === preferred));
    this.#found = { given: given.trim(), verdict: found.verdicts[0] as Verdict, suspectCount: ids.length };
    this.#suspects.show(ids);
    this.#render();
  }

  #scrollToResult(): void {
    this.#result.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  #openCase(id: MistakeId, { json, given }: JobResult<"shrink">): void {
    const { page } = this.finder;
    const asked = { given, preferred: id };
    this.#remembered = new Map([
      [page.run.json, { given: this.#input.value, preferred: id }],
      [json, asked],
    ]);
    page.load(json, "shrink");
    this.#ask(asked);
    this.node.closest<HTMLElement>(".way")?.focus({ preventScroll: true });
    page.reveal();
  }

  #verdictOf({ given, verdict, suspectCount }: Found): Phrase {
    const { answer, outcome } = this.finder.page.run.summary;
    if (verdict === "wrong" || suspectCount > 0) return DEBUG.wrong;
    if (given === answer) return DEBUG.correct;
    return outcome.kind === "measured" ? DEBUG.twoDecimals : DEBUG.wholeNumber;
  }

  /** A suspect needs confirming. Without one, only the code's own distances can say more. */
  #nextStep({ verdict, suspectCount }: Found): Child[] {
    const { page, wayWanted } = this.finder;
    const { say } = page;
    const toDistances = (): void => wayWanted.emit("distances");
    if (suspectCount > 0) {
      const settle = mainButton(() => wayWanted.emit("checkup"), say(DEBUG.settle));
      return [
        h("p", { class: "soft" }, say(suspectCount > 1 ? DEBUG.suspects : DEBUG.suspect)),
        this.#suspects.node,
        h("div", { class: "row" }, settle, linkButton(toDistances, say(DEBUG.toDistances))),
      ];
    }
    if (verdict !== "wrong") return [];
    const { outcome, stepCount } = page.run.summary;
    const showSolution = (): void => {
      page.store.dispatch(scrub, stepCount);
      page.reveal();
    };
    return [
      h("p", { class: "soft" }, say(DEBUG.noSuspect)),
      h(
        "div",
        { class: "row" },
        mainButton(toDistances, say(DEBUG.toDistances)),
        outcome.kind !== "blocked" && linkButton(showSolution, say(DEBUG.showSolution)),
      ),
    ];
  }

  #reply(): Child[] {
    const { page, wayWanted } = this.finder;
    const found = this.#found;
    if (!found) {
      const toCheckup = linkButton(() => wayWanted.emit("checkup"), page.say(DEBUG.noCase));
      return [h("div", {}, toCheckup)];
    }
    if (found === "timeout") {
      const toDistances = mainButton(() => wayWanted.emit("distances"), page.say(DEBUG.toDistances));
      return [h("p", {}, page.say(DEBUG.timeout)), h("div", {}, toDistances)];
    }
    const given = found.given.length > QUOTED ? `${found.given.slice(0, QUOTED)}…` : found.given;
    const verdict = page.say(this.#verdictOf(found), { given, answer: page.run.summary.answer });
    return [h("p", { class: "verdict" }, verdict), ...this.#nextStep(found)];
  }

  #render(): void {
    put(this.#result, ...this.#reply());
  }
}
