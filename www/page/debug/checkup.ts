// "Check my code": a few boards on which each known mistake has its own pattern of answers.

import { checkup, type MistakeId } from "../../api/debug.js";
import { stringify } from "../../api/functions.js";
import type { Board } from "../../api/types.js";
import { button, type Child, h, put } from "../../dom.js";
import type { Examination } from "../../engine/evidence.js";
import type { PuzzleName } from "../../engine/types.js";
import { type Phrase, phrase } from "../../strings/phrase.js";
import { copyButton } from "../shell/outlets.js";
import { CheckupRow, type RowActions } from "./checkup-rows.js";
import type { Finder } from "./finder.js";
import { showSmallCase } from "./gallery.js";
import { mainButton } from "./parts.js";
import { Task } from "./task.js";
import { TIMEOUT } from "./timeout.js";
import { DEBUG } from "./words.js";

/** One puzzle's check-up. It outlasts the board on show, which its own findings replace. */
type Sheet = { puzzle: PuzzleName; boards: Board[]; outputs: string[]; found?: Examination };

export class CheckupWay {
  readonly node = h("div", { class: "stack" });
  readonly #result = h("div", { id: "findings", class: "stack", "aria-live": "polite" });
  readonly #task: Task;
  readonly #sheets = new Map<PuzzleName, Sheet>();
  #sheet: Sheet | undefined;
  #rows: CheckupRow[] = [];

  constructor(private readonly finder: Finder) {
    const { page } = finder;
    this.#task = new Task(page);
    page.onBoard(() => this.#follow());
    page.onLanguage(() => this.#sheet && this.#build(this.#sheet));
  }

  #follow(): void {
    const { puzzle } = this.finder.page.run.summary;
    // A late result must not replace the board that the user has just chosen.
    this.#task.cancel();
    if (puzzle === this.#sheet?.puzzle) return;
    this.#sheet = undefined;
    if (!this.finder.isReady) return;
    this.#sheet = this.#sheets.get(puzzle) ?? { puzzle, boards: checkup(puzzle), outputs: [] };
    this.#sheets.set(puzzle, this.#sheet);
    this.#build(this.#sheet);
  }

  #build(sheet: Sheet): void {
    const { page, puzzle } = this.finder;
    const count = sheet.boards.length;
    const actions: RowActions = {
      input: (board) => stringify(board, puzzle.format),
      open: (board) => {
        page.load(board, "example");
        page.reveal();
      },
      edit: () => this.#edited(sheet),
      spread: (from, outputs) => this.#spread(sheet, from, outputs),
      check: () => this.#check(sheet),
    };
    this.#rows = sheet.boards.map((board, index) => new CheckupRow(page, board, index, actions));
    for (const [index, { field }] of this.#rows.entries()) field.value = sheet.outputs[index] ?? "";
    const all = (): string => sheet.boards.map((board) => actions.input(board).trim()).join("\n");
    put(
      this.node,
      h("p", {}, page.say(puzzle.checkupLead, { count })),
      puzzle.takesMany && h("div", {}, copyButton(page, all, phrase(DEBUG.copyAll, { count }))),
      h("ol", { class: "checkup" }, ...this.#rows.map(({ node }) => node)),
      h("div", {}, mainButton(actions.check, page.say(DEBUG.check))),
      this.#task.node,
      this.#result,
    );
    this.#render(sheet);
  }

  #edited(sheet: Sheet): void {
    this.#task.cancel();
    sheet.outputs = this.#rows.map(({ field }) => field.value.trim());
    sheet.found = undefined;
    this.#render(sheet);
  }

  #spread(sheet: Sheet, from: number, outputs: string[]): void {
    // A whole set is for all the boards, whichever field it is pasted in.
    const rows = this.#rows.slice(outputs.length === this.#rows.length ? 0 : from);
    if (outputs.length > rows.length) {
      this.#task.refuse(phrase(DEBUG.tooMany, { given: outputs.length, count: rows.length }));
      return;
    }
    for (const [index, { field }] of rows.entries()) field.value = outputs[index] ?? field.value;
    this.#edited(sheet);
    if (sheet.outputs.every(Boolean)) this.#check(sheet);
  }

  async #check(sheet: Sheet): Promise<void> {
    this.#edited(sheet);
    const lacking = sheet.outputs.indexOf("");
    if (lacking >= 0) {
      this.#task.refuse(phrase(DEBUG.needsOutput, { n: lacking + 1 }));
      this.#rows[lacking]?.field.focus();
      return;
    }
    const endless = sheet.outputs.findIndex((output) => TIMEOUT.test(output));
    if (endless >= 0) {
      this.#compareOn(sheet, endless, phrase(DEBUG.endless, { n: endless + 1 }));
      return;
    }
    const found = await this.#task.run("checkup", { puzzle: sheet.puzzle, given: sheet.outputs });
    if (!found) return;
    sheet.found = found;
    this.#render(sheet);
    if (found.diagnosis.mistakes.length === 0 && found.verdicts.includes("wrong")) this.#trace(sheet, found);
    else this.#result.scrollIntoView({ block: "nearest" });
  }

  #unmatched({ outputs }: Sheet, { verdicts, answers }: Examination): Phrase {
    const index = verdicts.indexOf("wrong");
    return phrase(DEBUG.unmatched, { n: index + 1, answer: answers[index] ?? "", given: outputs[index] ?? "" });
  }

  /** Opens the smallest board that fails, to compare distances on it. */
  #trace(sheet: Sheet, found: Examination): void {
    this.#compareOn(sheet, found.verdicts.indexOf("wrong"), this.#unmatched(sheet, found));
  }

  #compareOn(sheet: Sheet, index: number, reason: Phrase): void {
    const { page, wayWanted, distancesWanted } = this.finder;
    page.load(sheet.boards[index] as Board, "example");
    distancesWanted.emit(reason);
    wayWanted.emit("distances");
  }

  #named(id: MistakeId, count: number): Child[] {
    const { say } = this.finder.page;
    const { name, text } = this.finder.lesson(id);
    return [
      h("h2", { "data-mistake": id }, say(DEBUG.found, { name })),
      h("p", {}, say(text)),
      h("p", { class: "soft" }, say(DEBUG.foundWhy, { count })),
      h(
        "div",
        {},
        button(() => showSmallCase(this.finder, id), say(DEBUG.smallCase)),
      ),
    ];
  }

  #findings(sheet: Sheet, found: Examination): Child[] {
    const { say } = this.finder.page;
    const { diagnosis, verdicts, answers } = found;
    const count = answers.length;
    if (diagnosis.mistakes.length > 0) return diagnosis.mistakes.flatMap((id) => this.#named(id, count));
    if (verdicts.includes("wrong")) {
      const trace = button(() => this.#trace(sheet, found), say(DEBUG.toDistances));
      return [h("p", {}, say(this.#unmatched(sheet, found))), h("div", {}, trace)];
    }
    const isExact = answers.every((answer, index) => answer === sheet.outputs[index]);
    return [h("p", {}, say(isExact ? DEBUG.allRight : DEBUG.misprinted, { count, answers: answers.join(", ") }))];
  }

  #render(sheet: Sheet): void {
    const { found } = sheet;
    for (const [index, row] of this.#rows.entries()) row.mark(found?.verdicts[index], found?.answers[index]);
    put(this.#result, found && h("div", { class: "card stack" }, ...this.#findings(sheet, found)));
  }
}
