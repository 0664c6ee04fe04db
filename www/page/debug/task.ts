// One job at a time, with its progress, a way to cancel it, and its error.

import { BoardError } from "../../api/error.js";
import { h, setText } from "../../dom.js";
import type { Phrase } from "../../strings/phrase.js";
import type { Page } from "../shell/page.js";
import { WordedError } from "../shell/worded-error.js";
import { SHELL } from "../shell/words.js";
import type { JobInput, JobName, JobResult, Progress } from "./jobs.js";
import { runJob } from "./runner.js";
import { DEBUG } from "./words.js";

export class Task {
  readonly node: HTMLElement;
  readonly #label = h("span");
  readonly #bar = h("progress");
  readonly #busy: HTMLElement;
  readonly #problem = h("p", { class: "problem", role: "alert" });
  #running: AbortController | undefined;
  #error: unknown;

  /** `reword` may put a refusal in the caller's own words. */
  constructor(
    private readonly page: Page,
    private readonly reword: (error: BoardError) => Phrase | undefined = () => undefined,
  ) {
    const cancel = page.button(SHELL.cancel, () => {
      // The button is about to go, and would take the focus with it.
      this.node.closest<HTMLElement>(".way")?.focus({ preventScroll: true });
      this.cancel();
    });
    this.#busy = h("div", { class: "busy", hidden: "" }, h("label", {}, this.#label, this.#bar), cancel);
    this.node = h("div", { class: "task" }, this.#busy, this.#problem);
    page.onLanguage(() => this.#showError(this.#error));
  }

  /** Stops the job, if there is one, and clears the last error. */
  cancel(): void {
    this.#running?.abort();
    this.#busy.hidden = true;
    this.#showError(undefined);
  }

  refuse(words: Phrase): void {
    this.cancel();
    this.#showError(new WordedError(words));
  }

  /** Gives nothing if the job is cancelled, replaced or refused. */
  async run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobResult<Name> | undefined> {
    this.cancel();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#report({});
    this.#busy.hidden = false;
    try {
      const result = await runJob(name, input, signal, (progress) => this.#report(progress));
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) this.#showError(error);
      return undefined;
    } finally {
      if (!signal.aborted) this.#busy.hidden = true;
    }
  }

  #report({ done, linksLeft }: Progress): void {
    const { say } = this.page;
    setText(this.#label, linksLeft === undefined ? say(DEBUG.working) : say(DEBUG.shrinking, { count: linksLeft }));
    if (done === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = done;
  }

  #showError(error: unknown): void {
    this.#error = error;
    const words = error instanceof BoardError && this.reword(error);
    setText(this.#problem, words ? this.page.say(words) : error ? this.page.reason(error) : "");
  }
}
