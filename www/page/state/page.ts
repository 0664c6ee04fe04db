// Holds the page's state, keeps the widget showing its board, and tells listeners of each change. It runs in Node.

import { BoardError } from "../../api/error.js";
import type { Board, Format, Input } from "../../api/types.js";
import type { Cause, Door, Drawing } from "../../element/door.js";
import type { Run } from "../../engine/run.js";
import { withinUndoLimits } from "../../engine/undo-limits.js";
import { bytesOf, isSameBoard, maxTextBytes } from "../../engine/wasm.js";
import type { PageState, Problem, Question, Source, Version, Work } from "./state.js";
import { type Written, writtenForReading } from "./written.js";

const sizeOf = ({ run, text }: Version): number => bytesOf(run.board) + (text?.text.length ?? 0);

export type Listener = (state: PageState, before: PageState) => void;

/** Writing out a board with more cells or links than this would delay its first frame. */
const LARGE_BOARD = 2500;

/** An id that no other tab will pick. `crypto.randomUUID` is absent over plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

export const newWork = (source: Source): Work => ({ id: newId(), source });

/** A board's JSON as an input. That of the very fullest board is too long to pass as a text. */
export const inputOf = (json: string): Input => (json.length > maxTextBytes() ? JSON.parse(json) : json);

const isLarge = ({ summary }: Run): boolean => Math.max(summary.last.cell, summary.linkCount) > LARGE_BOARD;
const shownDrawing = ({ group, drawing }: PageState): Drawing | undefined => (group === "board" ? undefined : drawing);

export class Page {
  state: PageState;
  /** While Find a bug is open, this is offered each paste or file first. It returns whether it took it. */
  takePaste: ((pasted: string | File) => boolean) | undefined;

  readonly #listeners: Listener[] = [];
  /** Changes that the listeners have yet to hear, in order. */
  readonly #unheard: [state: PageState, before: PageState][] = [];
  #isShowing = false;
  #written: (Written & { run: Run; wanted: Format | undefined }) | undefined;

  /** Shows the first board, or throws if it is bad. */
  constructor(
    readonly door: Door,
    input: Input,
    work: Work,
    settings: Pick<PageState, "language" | "theme">,
  ) {
    const now = { run: this.show(input, "replace"), work };
    const modes = { group: "board", way: "answer", isPracticing: false, isPresenting: false } as const;
    this.state = { now, past: [], future: [], lastOf: {}, problems: [], ...modes, ...settings };
    door.onBoard((run, cause) => this.#isShowing || this.#followWidget(run, cause));
  }

  /** The search on show. */
  get run(): Run {
    return this.state.now.run;
  }

  get board(): Board {
    return JSON.parse(this.run.json);
  }

  /** The board on show as the page writes it, and the format that could hold it. */
  get written(): Written {
    const { run, writeFormat: wanted } = this.state.now;
    if (this.#written?.run !== run || this.#written.wanted !== wanted) {
      this.#written = { run, wanted, ...writtenForReading(this.board, ...(wanted ? [wanted] : [])) };
    }
    return this.#written;
  }

  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Changes the state. The listeners hear at once, or after the next paint if a large board has just come. */
  set(changes: Partial<PageState>): void {
    const before = this.state;
    const state = { ...before, ...changes };
    const isNewRun = state.now.run !== before.now.run;
    if (isNewRun) state.drawing = undefined;
    this.state = state;
    if (shownDrawing(state) !== shownDrawing(before)) this.door.draw(shownDrawing(state));

    if (this.#unheard.push([state, before]) > 1) return;
    if (isNewRun && isLarge(state.now.run)) afterPaint(() => this.tellListeners());
    else this.tellListeners();
  }

  tellListeners(): void {
    try {
      for (const change of this.#unheard) {
        for (const listener of this.#listeners) listener(...change);
      }
    } finally {
      this.#unheard.length = 0;
    }
  }

  /** Puts a board in the widget, for a version that is about to be recorded. Throws if the board is bad. */
  show(input: Input | Run, cause: "replace" | "revise" | "undo" | "redo"): Run {
    this.#isShowing = true;
    try {
      this.door.show(input, cause);
    } finally {
      this.#isShowing = false;
    }
    return this.door.run as Run;
  }

  /** Makes a version the current one, as a step that can be undone. */
  record(version: Version): void {
    this.#moveTo(version, withinUndoLimits([...this.state.past, this.state.now], sizeOf), []);
  }

  /** Shows a board as a new work. Throws, and changes nothing, if it is bad. */
  bring(input: Input, source: Source, rest: Partial<Version> = {}): void {
    // A shrunk case is for the same program as the case that it came from.
    const formats = source === "shrink" && this.#formats();
    this.record({ ...formats, work: newWork(source), ...rest, run: this.show(input, "replace") });
  }

  /** Shows an earlier version again, as a new step. */
  revisit(version: Version): void {
    this.#attempt(() => this.record({ ...version, run: this.show(version.run, "replace") }));
  }

  undo(): void {
    const { past, now, future } = this.state;
    this.#restore(past.at(-1), "undo", past.slice(0, -1), [...future, now]);
  }

  redo(): void {
    const { past, now, future } = this.state;
    this.#restore(future.at(-1), "redo", [...past, now], future.slice(0, -1));
  }

  /** Notes the answer that the user asks about. It stays with this version through undo and redo. */
  ask(question: Question | undefined): void {
    this.set({ now: { ...this.state.now, question } });
  }

  /** Shows a bug's evidence at its step, even if it is on show already. With none, takes the last away. */
  draw(drawing?: Drawing): void {
    this.set({ drawing: drawing && { ...drawing } });
  }

  report(problem: Problem): void {
    this.set({ problems: [...this.state.problems, problem] });
  }

  #formats(): Pick<Version, "readFormat" | "writeFormat"> {
    const { readFormat, writeFormat } = this.state.now;
    return { readFormat, writeFormat };
  }

  /** Records the reader's edit, or a board that a script set on the element. */
  #followWidget(run: Run, cause: Cause): void {
    if (cause === "edit") this.record({ ...this.#formats(), run, work: this.state.now.work });
    else if (cause === "random") this.record({ ...this.#formats(), run, work: newWork("random") });
    else if (cause === "clear") this.record({ ...this.#formats(), run, work: newWork("blank") });
    else this.record({ run, work: newWork("paste") });
  }

  #restore(version: Version | undefined, cause: "undo" | "redo", past: Version[], future: Version[]): void {
    if (!version) return;
    this.#attempt(() => {
      const run = isSameBoard(version.run.board, this.run.board) ? this.run : this.show(version.run, cause);
      this.#moveTo({ ...version, run }, past, future);
    });
  }

  #moveTo(now: Version, past: Version[], future: Version[]): void {
    const lastOf = { ...this.state.lastOf, [this.run.summary.puzzle]: this.state.now };
    this.set({ now, past, future, lastOf, typing: undefined, refusal: undefined, problems: [] });
  }

  /** A board that was shown before may no longer fit in memory. */
  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.report({ error });
    }
  }
}

/** A hidden tab paints nothing, so it does not wait. */
export function afterPaint(action: () => void): void {
  if (document.hidden) setTimeout(action);
  else requestAnimationFrame(() => setTimeout(action));
}
