// The one animation frame in which time passes and the state is shown.

import { BoardError } from "../api/error.js";
import { refuseBoard } from "../state/board.js";
import { setSurface } from "../state/configure.js";
import { isMoving, tick } from "../state/playback.js";
import { announce } from "../state/reader.js";
import { INITIAL_STATE, isLoaded, type Loaded, type State } from "../state/state.js";
import type { View } from "./view.js";

/** After a stall, play resumes where it was rather than leaping ahead. */
const LONGEST_TICK = 250;

/** Widgets out of sight take turns, one a frame, so that hundreds of them do not hold up the page. */
let lastUnseenTurn: number | undefined;

function advance(state: Loaded, milliseconds: number): Loaded {
  if (!isMoving(state)) return state;
  const next = tick(state, milliseconds);
  return state.isPlaying && !next.isPlaying ? announce(next) : next;
}

/** Its board cannot be searched again for lack of memory, so it has to let that go. */
const abandonBoard = ({ settings, language }: State, error: BoardError): State =>
  refuseBoard({ ...INITIAL_STATE, settings, language }, error);

/** It lives for as long as its widget is in a document. */
export class Renderer {
  /** Unknown until the browser first reports it, and the widget plays only once it is known to be seen. */
  #isOnScreen: boolean | undefined;
  #request: number | undefined;
  #lastTime: number | undefined;
  readonly #window: Window;
  readonly #sight: IntersectionObserver;

  constructor(
    private readonly view: View,
    private readonly afterFrame: () => void,
  ) {
    this.#window = view.window;
    this.#sight = new view.window.IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting;
      if (this.#isOnScreen) this.invalidate();
    });
    this.checkSight();
  }

  readonly invalidate = (): void => {
    this.#request ??= this.#window.requestAnimationFrame((time) => this.#onFrame(time));
  };

  /** Asks anew whether the widget is on screen, and takes it not to be until the answer comes. */
  checkSight(): void {
    this.#isOnScreen = undefined;
    this.#sight.disconnect();
    this.#sight.observe(this.view.host);
  }

  stop(): void {
    this.#sight.disconnect();
    if (this.#request !== undefined) this.#window.cancelAnimationFrame(this.#request);
  }

  /** Runs something that may have to search the board again, as after a move to another place. */
  guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.view.store.apply(abandonBoard, error);
    }
  }

  /** Shows the state without waiting for a frame. */
  renderNow(): void {
    const { view } = this;
    this.guarded(() => {
      view.panels.update(view.store.state);
      if (!view.store.state.isPrinting) view.store.apply(setSurface, view.measure());
      view.panels.update(view.store.state);
      view.paint();
    });
  }

  #onFrame(time: number): void {
    const { store, host } = this.view;
    const isWatched = this.#isOnScreen === true && !host.ownerDocument.hidden;
    const hasTurn = isWatched || lastUnseenTurn !== time;
    const passed = Math.min(time - (this.#lastTime ?? time), LONGEST_TICK);
    if (isWatched) this.guarded(() => store.dispatch(advance, passed));
    else lastUnseenTurn = time;
    if (hasTurn) this.renderNow();

    const goesOn = isWatched && isLoaded(store.state) && isMoving(store.state);
    this.#request = undefined;
    this.#lastTime = goesOn ? time : undefined;
    if (goesOn || !hasTurn) this.invalidate();
    this.afterFrame();
  }
}
