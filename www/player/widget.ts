// The widget's state, and the one animation frame in which all of it is shown.

import type { BoardHandle } from "#wasm/bindings.js";
import type { BoardError } from "../api/error.js";
import { h } from "../dom.js";
import { drawFrame, type Frame } from "../draw/frame.js";
import { readTheme } from "../draw/theme.js";
import { centreOf, type Viewport } from "../draw/viewport.js";
import { Run, type Spot } from "../engine/run.js";
import { buildLayout } from "../panels/layout.js";
import { captionOf, describeCell } from "../panels/words.js";
import { fill, type Language, type Say } from "../strings/phrase.js";
import { WIDGET, type WidgetKey } from "../strings/widget.js";
import { Editor } from "./editor.js";
import { bindKeyboard } from "./keyboard.js";
import { nearestLanguage, type Options, readOptions } from "./options.js";
import { Playback } from "./playback.js";
import { bindPointer } from "./pointer.js";
import { Stage } from "./stage.js";
import { prefersStillness, watchSurroundings } from "./surroundings.js";

/** After a stall, play resumes where it was rather than leaping ahead. */
const LONGEST_TICK = 250;

export class Widget {
  readonly invalidate = (): void => {
    if (this.#connection) this.#request ??= requestAnimationFrame((time) => this.#render(time));
  };
  readonly say: Say<WidgetKey> = (key, values) => fill(WIDGET[key], this.language, values);
  readonly root = h("div", { class: "root", part: "frame" });
  /** What a screen reader says next. */
  readonly speech = h("p", { class: "speech", role: "status" });
  readonly playback = new Playback(this.invalidate);
  readonly stage = new Stage(this.invalidate);
  readonly editor = new Editor(this);
  options: Options;
  language: Language = "en";
  run: Run | undefined;
  error: BoardError | undefined;
  selected: Spot | undefined;
  /** Shown in place of the caption until the step changes. */
  notice: { text: () => string; isError: boolean; step: number } | undefined;
  sheet: "help" | "setup" | undefined;
  overlay: Frame["overlay"];
  isOnScreen = true;

  readonly #updatePanels: () => void;
  #connection: AbortController | undefined;
  #request: number | undefined;
  #lastTime: number | undefined;
  #reportedStep = 0;

  constructor(readonly host: HTMLElement) {
    this.options = readOptions(host);
    this.#updatePanels = buildLayout(this);
    bindPointer(this);
    bindKeyboard(this);
  }

  connect(): void {
    this.#connection = new AbortController();
    watchSurroundings(this, this.#connection.signal);
    this.configure();
  }

  disconnect(): void {
    this.#connection?.abort();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#connection = this.#request = this.#lastTime = undefined;
    this.run?.release();
  }

  /** Reads the attributes and the language again. */
  configure(): void {
    [this.options, this.language] = [readOptions(this.host), nearestLanguage(this.host)];
    if (!this.options.editable && (this.editor.tool || this.editor.isBusy)) this.editor.cancel();
    this.refresh();
  }

  /** Lays the widget out at once, and paints it in the next frame. */
  refresh(): void {
    if (this.#connection) this.#updatePanels();
    this.invalidate();
  }

  /** Shows a validated board. */
  show(board: BoardHandle, step: number): Run {
    const puzzle = this.run?.facts.puzzle;
    // The old search goes first, so that the new one can have its memory.
    this.run?.release();
    const run = new Run(board);
    if (!this.#connection) run.release();
    if (this.stage.setBoard(run.facts) || run.facts.puzzle !== puzzle) this.selected = undefined;
    [this.run, this.error, this.notice] = [run, undefined, undefined];
    this.speech.textContent = "";
    this.playback.load(run, step);
    this.refresh();
    return run;
  }

  /** Reports a bad board. A good one already on show stays. */
  fail(error: BoardError): void {
    this.error = error;
    this.refresh();
    this.emit("bfs-error", { error });
  }

  emit(type: string, detail: object): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  select(spot: Spot | undefined): void {
    this.selected = spot;
    if (spot && this.run) this.speech.textContent = describeCell(this.run, spot, this.playback.step, this.say);
    this.invalidate();
  }

  notify(text: (() => string) | undefined, isError = false): void {
    this.notice = text && { text, isError, step: this.playback.step };
    if (text) this.speech.textContent = text();
    this.invalidate();
  }

  toggleSheet(sheet: "help" | "setup"): void {
    const hadFocus = this.root.querySelector(".sheet:focus-within");
    this.sheet = this.sheet === sheet ? undefined : sheet;
    this.refresh();
    if (this.sheet) this.root.querySelector<HTMLElement>(`.${sheet} input, .${sheet} button`)?.focus();
    else if (hadFocus) this.stage.canvas.focus();
  }

  /** Does something for the reader and announces where it led. Play announces only its end, so as not to flood. */
  byHand(action: () => void): void {
    action();
    this.notice = undefined;
    this.#announce();
  }

  /** Zooms about the selected cell, or else about the middle. */
  zoom(factor: number): void {
    this.stage.zoom(factor, this.selected && centreOf(this.stage.view, this.selected));
  }

  togglePlay(): void {
    if (this.playback.isPlaying) this.byHand(() => this.playback.pause());
    else this.playback.play();
  }

  scrub(step: number): void {
    this.playback.pause();
    this.byHand(() => this.playback.seek(step));
  }

  frame(view: Viewport): Frame | undefined {
    const { playback, selected, overlay } = this;
    const [{ beat }, phase] = [playback, prefersStillness() ? 1 : playback.phase];
    return (
      beat && { ...beat, phase, view, theme: readTheme(this.root), selected, overlay, preview: this.editor.preview }
    );
  }

  #announce(): void {
    const { beat } = this.playback;
    if (beat) this.speech.textContent = captionOf(beat, this.say);
  }

  #render(time: number): void {
    const { playback, stage } = this;
    const [wasPlaying, isWatched] = [playback.isPlaying, this.isOnScreen && !document.hidden];
    if (isWatched) playback.tick(Math.min(time - (this.#lastTime ?? time), LONGEST_TICK));
    if (wasPlaying && !playback.isPlaying) this.#announce();
    if (this.notice?.step !== playback.step) this.notice = undefined;

    this.#updatePanels();
    const frame = this.frame(stage.view);
    if (frame?.view.width && frame.view.height) drawFrame(stage.contextFor(frame.view), frame);

    const goesOn = isWatched && playback.isMoving;
    [this.#request, this.#lastTime] = [undefined, goesOn ? time : undefined];
    if (goesOn) this.invalidate();
    if (this.#reportedStep !== playback.step) {
      this.#reportedStep = playback.step;
      this.emit("bfs-step", { step: playback.step });
    }
  }
}
