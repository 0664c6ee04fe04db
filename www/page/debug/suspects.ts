// The mistakes that give a wrong answer. One is open at a time, with its evidence on the board.

import type { MistakeId } from "../../api/debug.js";
import { button, type Child, h, put } from "../../dom.js";
import { tableOverlay } from "../../element/door.js";
import type { Replay } from "../../engine/evidence.js";
import type { Evidence } from "../../puzzles/debugging.js";
import { puzzleOf } from "../../puzzles/index.js";
import { grouped, phrase, sentences } from "../../strings/phrase.js";
import { copyButton } from "../shell/outlets.js";
import type { Finder } from "./finder.js";
import type { JobResult } from "./jobs.js";
import { TABLES } from "./table-words.js";
import { Task } from "./task.js";
import { DEBUG } from "./words.js";

type Shrunk = JobResult<"shrink">;
type Opened = { id: MistakeId; evidence?: Evidence; shrunk?: Shrunk };

function evidenceOf({ page: { run }, puzzle }: Finder, id: MistakeId, replay: Replay): Evidence {
  const { table } = replay;
  if (!table?.first) return puzzle.evidence(run, id, replay);
  const { spot, given = "∞", right = "∞" } = table.first;
  const caption = sentences(
    phrase(TABLES.changed, { count: grouped(table.differing) }),
    phrase(TABLES.changedFirst, { cell: puzzleOf(run).words.nameOf(spot), given, right }),
  );
  return { lines: [caption], drawing: { overlay: tableOverlay(run, table.marks, table.first, caption), focus: spot } };
}

export class Suspects {
  readonly node = h("div", { class: "suspects" });
  readonly #task: Task;
  /** The part of the open card that its jobs fill in. */
  readonly #findings = h("div", { class: "stack" });
  #ids: MistakeId[] = [];
  #opened: Opened | undefined;

  /** `openCase` shows a shrunk case, on which the mistake gives another answer. */
  constructor(
    private readonly finder: Finder,
    private readonly openCase: (id: MistakeId, shrunk: Shrunk) => void,
  ) {
    this.#task = new Task(finder.page);
    finder.page.onLanguage(() => this.#render());
  }

  /** Lists some mistakes, and opens the first. */
  show(ids: MistakeId[]): void {
    this.#ids = ids;
    this.#open(ids[0]);
  }

  /** Puts the open one's evidence back on the board. */
  redraw(): void {
    this.finder.draw(this.#opened?.evidence?.drawing);
  }

  async #open(id: MistakeId | undefined): Promise<void> {
    const { finder } = this;
    this.#task.cancel();
    const hadDrawing = this.#opened !== undefined;
    const opened: Opened | undefined = id && { id };
    this.#opened = opened;
    if (hadDrawing) finder.draw();
    this.#render();
    if (!opened) return;
    const replay = await this.#task.run("replay", { json: finder.page.run.json, id: opened.id });
    if (!replay) return;
    opened.evidence = evidenceOf(finder, opened.id, replay);
    if (!this.node.closest(".way[hidden]")) this.redraw();
    this.#renderFindings();
  }

  async #shrink(opened: Opened): Promise<void> {
    opened.shrunk = await this.#task.run("shrink", { json: this.finder.page.run.json, id: opened.id });
    if (!opened.shrunk) return;
    this.#renderFindings();
    this.#findings.querySelector<HTMLElement>(".note")?.focus();
  }

  #render(): void {
    put(this.node, ...this.#ids.map((id) => this.#card(id)));
    this.#renderFindings();
  }

  #card(id: MistakeId): HTMLElement {
    const { say } = this.finder.page;
    const { name, text } = this.finder.lesson(id);
    const isOpen = this.#opened?.id === id;
    const toggle = button(
      () => {
        this.#open(isOpen ? undefined : id);
        this.node.querySelector<HTMLElement>(`[data-mistake="${id}"] button`)?.focus();
      },
      say(DEBUG.suspectName, { name }),
    );
    toggle.setAttribute("aria-expanded", `${isOpen}`);
    const body = isOpen && h("div", { class: "stack" }, h("p", {}, say(text)), this.#findings, this.#task.node);
    return h("article", { "data-mistake": id }, h("h2", {}, toggle), body);
  }

  #renderFindings(): void {
    const { finder } = this;
    const { say } = finder.page;
    const opened = this.#opened;
    if (!opened?.evidence) {
      put(this.#findings);
      return;
    }
    const { lines, drawing } = opened.evidence;
    const mayShrink = !opened.shrunk && finder.page.run.summary.linkCount > 1;
    const shrink = button(() => this.#shrink(opened), say(DEBUG.shrink));
    shrink.className = "shrink";
    const actions = [drawing && button(() => finder.reveal(drawing), say(DEBUG.show)), mayShrink && shrink];
    put(
      this.#findings,
      ...lines.map((line) => h("p", { class: "evidence" }, say(line))),
      actions.some(Boolean) && h("div", { class: "row" }, ...actions),
      opened.shrunk && h("div", { class: "note stack", tabindex: "-1" }, ...this.#shrunkNote(opened.id, opened.shrunk)),
    );
  }

  #shrunkNote(id: MistakeId, shrunk: Shrunk): Child[] {
    const { page } = this.finder;
    const before = page.run.summary.linkCount;
    if (shrunk.linkCount === before) return [h("p", {}, page.say(DEBUG.minimal))];
    const open = button(() => this.openCase(id, shrunk), page.say(DEBUG.openCase));
    const copy = copyButton(page, () => this.finder.input(JSON.parse(shrunk.json)), DEBUG.copyCase);
    const constraints = this.finder.constraintsNote(JSON.parse(shrunk.json));
    return [
      h("p", {}, page.say(DEBUG.shrunk, { before, count: shrunk.linkCount, given: shrunk.given })),
      constraints && h("p", { class: "soft" }, page.say(constraints)),
      h("div", { class: "row" }, open, copy),
    ];
  }
}
