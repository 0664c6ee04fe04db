// What the page's parts share: the element, the language, and word of a change to either.

import { BoardError } from "../api/error.js";
import type { Board, Input } from "../api/types.js";
import { button, h, setText } from "../dom.js";
import type { Run } from "../engine/run.js";
import { open } from "../engine/wasm.js";
import { widgets } from "../player/host.js";
import type { Widget } from "../player/widget.js";
import { explain } from "../strings/errors.js";
import { PAGE, type PageKey } from "../strings/page.js";
import { fill, type Language, languageOf, type Phrase, type Say } from "../strings/phrase.js";
import { LinkError } from "./link.js";
import { recall } from "./storage.js";

/** Where a board came from. The reader's edits, undo and redo are all "edit". */
export type Origin = "edit" | "text" | "example" | "storage" | "link" | "shrink";

export class Page {
  readonly element = h("bfs-board");
  readonly widget = widgets.get(this.element) as Widget;
  language: Language = languageOf(recall("lang") ?? navigator.language);
  readonly say: Say<PageKey> = (key, values) => fill(PAGE[key], this.language, values);
  readonly #boardListeners: ((origin: Origin) => void)[] = [];
  readonly #languageListeners: (() => void)[] = [];

  constructor() {
    this.element.addEventListener("bfs-change", () => this.#announce("edit"));
  }

  get run(): Run {
    return this.widget.run as Run;
  }

  get board(): Board {
    return this.element.board as Board;
  }

  /** Replaces the board, in a way that can be undone. Throws, and changes nothing, if it is bad. */
  load(input: Input, origin: Origin): void {
    this.widget.editor.commit(open(input));
    this.widget.select(undefined);
    this.#announce(origin);
  }

  /** Scrolls the board itself into sight: on a phone, the whole widget is taller than the screen. */
  reveal(): void {
    this.widget.stage.canvas.scrollIntoView({ block: "nearest" });
  }

  onBoard(listener: (origin: Origin) => void): void {
    this.#boardListeners.push(listener);
  }

  onLanguage(listener: () => void): void {
    this.#languageListeners.push(listener);
  }

  setLanguage(language: Language): void {
    this.language = language;
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
    document.title = this.say("title");
    for (const listener of this.#languageListeners) listener();
  }

  phrase(phrase: Phrase): string {
    return fill(phrase, this.language);
  }

  /** Why a board or a link was refused. Any other error is a bug, and is thrown on. */
  reason(error: unknown): string {
    if (error instanceof LinkError) return this.say(error.key);
    if (error instanceof BoardError) return explain(error, this.language);
    throw error;
  }

  /** Keeps a lasting node's text in the page's language. */
  worded<Target extends Node>(node: Target, key: PageKey): Target {
    setText(node, this.say(key));
    this.onLanguage(() => setText(node, this.say(key)));
    return node;
  }

  button(key: PageKey, action: () => void): HTMLButtonElement {
    return this.worded(button(action), key);
  }

  #announce(origin: Origin): void {
    for (const listener of this.#boardListeners) listener(origin);
  }
}
