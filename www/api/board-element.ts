import type { BoardError } from "./error.js";
import type { Board, Input } from "./types.js";

/** The `<bfs-board>` element. Its properties are current as soon as a setter returns. */
export interface BfsBoardElement extends HTMLElement {
  /** A fresh copy of the board, or `null` if there is none yet. A bad board fires `bfs-error` and changes nothing. */
  get board(): Board | null;
  set board(input: Input | null);
  /** Steps applied so far, from 0 to `stepCount`, whatever the grain. It stays within `range`. */
  step: number;
  readonly stepCount: number;
  /** As the judge prints it, or `null` with no board. */
  readonly answer: string | null;
  readonly playing: boolean;
  /** Plays on, or from the start if it has finished. */
  play(): void;
  pause(): void;
  /** Where a cell is in the viewport, for callouts. */
  cellRect(cell: number): DOMRect;
  /** A PNG of the frame. */
  toBlob(): Promise<Blob>;
}

/** All of these bubble. */
export interface BfsBoardEvents {
  /** The step has changed. At most once a frame. */
  "bfs-step": CustomEvent<{ step: number }>;
  /** The reader has edited the board. */
  "bfs-change": CustomEvent<{ board: Board }>;
  "bfs-error": CustomEvent<{ error: BoardError }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "bfs-board": BfsBoardElement;
  }
  interface GlobalEventHandlersEventMap extends BfsBoardEvents {}
}
