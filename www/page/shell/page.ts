// What the page's parts share: the element, the language, and word of a change to either.

import { BoardError } from "../../api/error.js";
import type { Board, Format, Input } from "../../api/types.js";
import { button, h, setText } from "../../dom.js";
import type { Theme } from "../../draw/theme.js";
import { Door } from "../../element/door.js";
import { widgetOf } from "../../element/host.js";
import type { Run } from "../../engine/run.js";
import type { PuzzleName } from "../../engine/types.js";
import { open } from "../../engine/wasm.js";
import { changeBoard } from "../../state/board.js";
import type { State } from "../../state/state.js";
import type { Store } from "../../state/store.js";
import { explain } from "../../strings/errors.js";
import { fill, type Language, languageOf, type Phrase, pick, type Values } from "../../strings/phrase.js";
import { readPreference } from "./preferences.js";
import { Signal } from "./signal.js";
import { WordedError } from "./worded-error.js";
import { SHELL } from "./words.js";

/** How the page brings a board. All but "type" begin a new lineage. */
export type Arrival = "type" | "paste" | "file" | "shrink" | "example" | "link" | "entry";

export type BoardChange = {
  json: string;
  lineage: number;
  answer: string;
  cause: Arrival | "edit" | "random" | "undo" | "redo";
};

export type Group = "board" | "bug" | "share";

export class Page {
  readonly door = new Door();
  readonly element = this.door.element;
  readonly widget = widgetOf(this.element);
  readonly store: Store = this.widget.store;
  language: Language = languageOf(readPreference("lang") ?? navigator.language);
  /** Messages that must be seen whichever group is open. Each part adds and hides its own. */
  readonly alerts = h("div", { class: "alerts" });
  /** The format that the board on show, or the one it grew from, was read as. None if it never was text. */
  readFormat: Format | undefined;
  /** The format that copies of the board are written in. */
  writeFormat: Format | undefined;

  /** A pasted submission has a wrong answer under its Output heading. Its board is on show by then. */
  readonly wrongOutput = new Signal<string>();
  /** A part needs its group to be the open one. */
  readonly groupWanted = new Signal<Group>();
  /** The user has chosen another puzzle. */
  readonly puzzleWanted = new Signal<PuzzleName>();

  readonly #boardChanged = new Signal<BoardChange>();
  readonly #languageChanged = new Signal<void>();
  readonly #themeChanged = new Signal<void>();
  #arrival: Arrival = "example";

  constructor() {
    this.store.subscribe((state, before) => state.run !== before.run && this.#announce(state));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#themeChanged.emit());
  }

  /** The search on show. There is one from the first `onBoard` call on. */
  get run(): Run {
    return this.store.state.run as Run;
  }

  get board(): Board {
    return this.element.board as Board;
  }

  /** The widget's present colours. */
  get theme(): Theme {
    return this.widget.view.readTheme();
  }

  /** Shows another board, in a way that can be undone. Throws, and changes nothing, if it is bad. */
  load(input: Input, arrival: Arrival): void {
    this.#arrival = arrival;
    this.store.apply(changeBoard, open(input), arrival === "type" ? "revise" : "replace");
  }

  /** Scrolls the board into sight: on a phone, the groups are below it. */
  reveal(): void {
    this.widget.view.panels.canvas.scrollIntoView({ block: "nearest" });
  }

  onBoard(listener: (change: BoardChange) => void): void {
    this.#boardChanged.listen(listener);
  }

  onLanguage(listener: () => void): void {
    this.#languageChanged.listen(listener);
  }

  onTheme(listener: () => void): void {
    this.#themeChanged.listen(listener);
  }

  setLanguage(language: Language): void {
    this.language = language;
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
    document.title = this.say(SHELL.title);
    this.#languageChanged.emit();
  }

  setTheme(theme: string): void {
    document.documentElement.dataset.theme = theme;
    this.element.setAttribute("theme", theme);
    this.#themeChanged.emit();
  }

  /** A phrase in the page's language. With `values`, it is a template. */
  readonly say = (words: Phrase, values?: Record<string, Values[string] | Phrase>): string =>
    values ? fill(words, this.language, values) : pick(words, this.language);

  /** Why a board or a link was refused. Any other error is a bug, and is thrown on. */
  reason(error: unknown): string {
    if (error instanceof WordedError) return this.say(error.words);
    if (error instanceof BoardError) return explain(error, this.language);
    throw error;
  }

  /** Keeps a lasting node's text in the page's language. */
  worded<Target extends Node>(node: Target, words: Phrase): Target {
    setText(node, this.say(words));
    this.onLanguage(() => setText(node, this.say(words)));
    return node;
  }

  /** A lasting button. */
  button(words: Phrase, action: () => void): HTMLButtonElement {
    return this.worded(button(action), words);
  }

  #announce({ run, lineage, cause }: State): void {
    if (!run) return;
    const isFromOutside = cause === "replace" || cause === "revise";
    const change = {
      json: run.json,
      lineage,
      answer: run.summary.answer,
      cause: isFromOutside ? this.#arrival : cause === "clear" ? "edit" : cause,
    };
    // A board that a script sets on the element is the user's as much as a pasted one.
    this.#arrival = "paste";
    this.#boardChanged.emit(change);
  }
}
