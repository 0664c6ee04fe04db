import type { BoardError } from "./error.js";
import type { Board, Input, Step } from "./types.js";

/** The properties that reflect attributes. A text is `null` while its attribute is absent. */
export interface BfsBoardSettings {
  /** The step to show whenever a board loads. It reflects `step`, as `defaultValue` does on an input. */
  defaultStep: number;
  /** How far one step goes. The default is the finest that plays in under a minute. */
  grain: "move" | "cell" | "layer" | null;
  /** A multiple of the default pace. */
  speed: number;
  /** Plays once it is on screen, unless the reader prefers reduced motion. */
  autoplay: boolean;
  /** Starts again after the last step. */
  loop: boolean;
  /** Lets the reader edit the board. */
  editable: boolean;
  /** Has the reader take the search's steps. */
  practice: boolean;
  /** The steps to stay within: `10-40`, `10-` or `-40`. */
  range: string | null;
  /** Any of `controls caption queue code`. Empty, or `none`, for a bare figure. */
  panels: string | null;
  /** Any of `labels distances tree legend`. */
  show: string | null;
  /** Any of: cell numbers, `frontier` and `route:N`. */
  highlight: string | null;
  /** `auto` follows the host's `color-scheme`, and otherwise the system. */
  theme: "light" | "dark" | "auto" | null;
}

/** The `<bfs-board>` element. Its properties are current as soon as a setter returns. */
export interface BfsBoardElement extends HTMLElement, BfsBoardSettings {
  /** A fresh copy of the board, or `null` if there is none yet. A bad board fires `bfs-error` and changes nothing. */
  get board(): Board | null;
  set board(input: Input | null);
  /** Steps applied so far, from 0 to `stepCount`, whatever the grain. It stays within `range`. */
  step: number;
  /** How many steps the whole search has. */
  readonly stepCount: number;
  /** As the judge prints it, or `null` with no board. */
  readonly answer: string | null;
  /** Whether it is playing. */
  readonly playing: boolean;
  /** The cells now in the queue, front first. */
  readonly queue: number[];
  /** Plays on, or from the start if it has finished. */
  play(): void;
  /** Stops on the current step. */
  pause(): void;
  /** Plays from where it is and pauses exactly on a step. An earlier step is shown at once. */
  playTo(step: number): void;
  /** One step at the current grain, animated. It gives `false`, and changes nothing, at the end. */
  next(): boolean;
  /** One step back at the current grain, animated. It gives `false`, and changes nothing, at the start. */
  previous(): boolean;
  /** Where a cell is in the viewport, for callouts. */
  cellRect(cell: number): DOMRect;
  /** A PNG of the frame, `scale` times as large as the canvas. */
  toBlob(options?: { scale?: number }): Promise<Blob>;
}

/** All of these bubble. */
export interface BfsBoardEvents {
  /** The step has changed. At most once a frame. `last` is the step just applied, or `null` at step 0. */
  "bfs-step": CustomEvent<{ step: number; last: Step | null }>;
  /** The reader has selected a cell, or none. */
  "bfs-select": CustomEvent<{ cell: number | null }>;
  /** The reader has edited the board. */
  "bfs-change": CustomEvent<{ board: Board }>;
  /** A board was refused, or cannot be searched. */
  "bfs-error": CustomEvent<{ error: BoardError }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "bfs-board": BfsBoardElement;
  }
  interface GlobalEventHandlersEventMap extends BfsBoardEvents {}
}
