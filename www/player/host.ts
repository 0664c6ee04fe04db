// `<bfs-board>`: attributes, properties and life cycle, passed on to a `Widget`.

import type { BfsBoardElement } from "../api/board-element.js";
import { BoardError } from "../api/error.js";
import type { Board, Input } from "../api/types.js";
import { GRAINS } from "../engine/run.js";
import { open } from "../engine/wasm.js";
import elements from "../styles/elements.css";
import panels from "../styles/panels.css";
import sizes from "../styles/sizes.css";
import theme from "../styles/theme.css";
import { History } from "./history.js";
import { isOn, readRange, readSpeed, textOf } from "./options.js";
import { snapshot } from "./snapshot.js";
import { prefersStillness } from "./surroundings.js";
import { Widget } from "./widget.js";

/** For the page, which is built around the element. The package does not export it. */
export const widgets = new WeakMap<Element, Widget>();

let sheet: CSSStyleSheet | undefined;

/** The parser connects an element before giving it its text, and may deliver that text in pieces. */
function isBeingParsed(node: Node): boolean {
  // A script that blocks the parser runs only between whole elements.
  const isBlocked = (document.currentScript as HTMLScriptElement | null)?.async === false;
  if (node === document) return document.readyState === "loading" && !isBlocked;
  return !node.nextSibling && node.parentNode !== null && isBeingParsed(node.parentNode);
}

const Base = globalThis.HTMLElement ?? Object;

class Host extends Base implements BfsBoardElement {
  static observedAttributes = "board step grain speed autoplay loop range editable panels lang theme".split(" ");

  readonly #widget = new Widget(this);
  readonly #content = new MutationObserver(() => this.#settle(true));
  /** Properties that were set before there was a board, or before the element was upgraded. */
  readonly #early: { board?: Input; step?: number } = {};
  /** The text that was last read from the markup. */
  #markup: string | undefined;
  #isStale = true;
  #hasStarted = false;

  constructor() {
    super();
    widgets.set(this, this.#widget);
    // A constructed sheet, unlike a <style>, passes `style-src 'self'`.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(theme + elements + panels + sizes);
    }
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#widget.root);
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
    for (const name of ["board", "step"] as const) {
      if (Object.hasOwn(this, name)) Object.assign(this.#early, { [name]: this[name] });
      delete (this as Partial<Host>)[name];
    }
  }

  connectedCallback(): void {
    if (!this.isConnected) return;
    this.#widget.connect();
    this.#settle();
    if (this.#isStale) document.addEventListener("readystatechange", () => this.#settle(), { once: true });
  }

  disconnectedCallback(): void {
    this.#widget.disconnect();
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    const { playback } = this.#widget;
    if (name === "grain") playback.chosenGrain = GRAINS.find((grain) => grain === value);
    if (name === "speed") playback.speed = readSpeed(value);
    if (name === "loop") playback.loops = isOn(this, name);
    if (name === "range") playback.setRange(readRange(value));
    if (this.#hasStarted) {
      if (name === "step" && value !== null) this.step = Number(value);
      if (name === "autoplay") this.#autoplay();
      if (name === "board") {
        this.#markup = undefined;
        this.#settle(true);
      }
    }
    this.#widget.configure();
  }

  get board(): Board | null {
    return JSON.parse(this.#settled.run?.json ?? "null");
  }

  set board(input: Input | null) {
    if (input == null) return;
    this.#early.board = input;
    this.#settle();
  }

  get step(): number {
    return this.#settled.playback.step;
  }

  set step(step: number) {
    if (this.#settled.run) this.#widget.playback.seek(Number(step));
    else this.#early.step = step;
  }

  get stepCount(): number {
    return this.#settled.run?.facts.stepCount ?? 0;
  }

  get answer(): string | null {
    return this.#settled.run?.facts.answer ?? null;
  }

  get playing(): boolean {
    return this.#settled.playback.isPlaying;
  }

  play(): void {
    this.#settled.playback.play();
  }

  pause(): void {
    this.#settled.playback.pause();
  }

  cellRect(cell: number): DOMRect {
    const { run, stage } = this.#settled;
    if (!run || !this.isConnected) return new DOMRect();
    const last = run.facts.last.cell;
    if (!Number.isInteger(cell) || cell < 1 || cell > last)
      throw new BoardError("cell-off-board", { value: cell, last });
    return stage.rectOf(run.spot(cell));
  }

  toBlob(): Promise<Blob> {
    return snapshot(this.#settled);
  }

  get #settled(): Widget {
    this.#settle();
    return this.#widget;
  }

  /** Loads whichever board was given last: by property, by attribute or as text. */
  #settle(isChanged = false): void {
    this.#hasStarted = true;
    this.#isStale = this.#content.takeRecords().length > 0 || isChanged || this.#isStale;
    const [{ board }, attribute] = [this.#early, this.getAttribute("board")];
    if (board == null && (!this.#isStale || (attribute === null && isBeingParsed(this)))) return;
    const [before, markup] = [this.#markup, attribute ?? textOf(this)];
    [this.#markup, this.#isStale, this.#early.board] = [markup, false, undefined];
    if (board != null) this.#load(board);
    else if (markup !== before && markup.trim()) this.#load(markup);
  }

  #load(input: Input): void {
    const widget = this.#widget;
    try {
      const board = open(input);
      // A framework hands the reader's own edit straight back, which must not cost them their place or their undo.
      const { canUndo, canRedo } = widget.editor.history;
      if ((canUndo || canRedo) && !widget.error && board.json() === widget.run?.json) {
        board.free();
        return;
      }
      widget.editor.history = new History();
      widget.editor.cancel();
      widget.selected = undefined;
      widget.show(board, Number(this.#early.step ?? this.getAttribute("step")));
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      widget.fail(error);
      return;
    }
    this.#early.step = undefined;
    this.#autoplay();
  }

  #autoplay(): void {
    if (isOn(this, "autoplay") && !prefersStillness()) this.#widget.playback.play();
  }
}

/** Does nothing without a DOM, or if another copy of the script was first. */
export function register(): void {
  if (globalThis.customElements && !customElements.get("bfs-board")) customElements.define("bfs-board", Host);
}
