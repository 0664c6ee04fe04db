// The check-up's boards, each with a field for the program's output.

import type { Board } from "../../api/types.js";
import { button, h, onEnter, setLabel, setText } from "../../dom.js";
import type { Verdict } from "../../engine/evidence.js";
import { copyButton } from "../shell/outlets.js";
import type { Page } from "../shell/page.js";
import { SHELL } from "../shell/words.js";
import { TIMEOUT } from "./timeout.js";
import { DEBUG } from "./words.js";

export type RowActions = {
  input(board: Board): string;
  open(board: Board): void;
  /** The user has changed an output. */
  edit(): void;
  /** Several outputs were pasted, for this row and those after it. */
  spread(from: number, outputs: string[]): void;
  check(): void;
};

export class CheckupRow {
  readonly node: HTMLElement;
  readonly field = h("input", { type: "text", autocomplete: "off", maxlength: "40" });
  readonly #mark = h("span", { class: "mark", role: "img" });

  /** It lasts until the language changes. */
  constructor(
    private readonly page: Page,
    board: Board,
    index: number,
    actions: RowActions,
  ) {
    const n = index + 1;
    const open = button(() => actions.open(board), `${board.rows} × ${board.columns}`);
    open.className = "link";
    open.title = page.say(DEBUG.openBoard, { n });
    const copy = copyButton(page, () => actions.input(board), SHELL.copy);
    copy.title = page.say(DEBUG.copyBoard, { n });
    this.field.placeholder = page.say(DEBUG.outputHint);
    this.field.setAttribute("aria-label", page.say(DEBUG.output, { n }));
    this.field.addEventListener("input", actions.edit);
    onEnter(this.field, actions.check);
    this.field.addEventListener("paste", (event) => {
      const outputs = outputsIn(event.clipboardData?.getData("text") ?? "");
      if (outputs.length < 2) return;
      event.preventDefault();
      actions.spread(index, outputs);
    });
    this.node = h("li", {}, h("span", { class: "soft" }, `${n}`), open, copy, this.field, this.#mark);
    this.mark();
  }

  mark(verdict?: Verdict, answer = ""): void {
    this.#mark.hidden = verdict === undefined;
    this.#mark.classList.toggle("problem", verdict !== "right");
    setText(this.#mark, verdict === "right" ? "✓" : `✕ ${answer}`);
    setLabel(this.#mark, verdict === "right" ? this.page.say(DEBUG.passed) : this.page.say(DEBUG.failed, { answer }));
  }
}

/** The numbers and timeouts in a text, leaving out the labels of lines such as "Case 2: 5". */
function outputsIn(text: string): string[] {
  return text.replace(/^[^:：\n]*[:：]/gm, "").match(new RegExp(`[-−]?\\d+(\\.\\d*)?|${TIMEOUT.source}`, "gi")) ?? [];
}
