// What the three ways to find a bug share: the puzzle, the way from one to another, and the marks on the board.

import type { MistakeId } from "../../api/debug.js";
import type { Board, Format } from "../../api/types.js";
import { brokenConstraints } from "../../engine/reading.js";
import type { PuzzleName } from "../../engine/types.js";
import type { DebugPuzzle, Evidence, Lesson } from "../../puzzles/debugging.js";
import { maze } from "../../puzzles/maze/debug/index.js";
import { snakes } from "../../puzzles/snakes/debug/index.js";
import { goTo } from "../../state/camera.js";
import { pause, seek } from "../../state/playback.js";
import type { Phrase } from "../../strings/phrase.js";
import { constraintsNote } from "../../strings/reading.js";
import type { Page } from "../shell/page.js";
import { Signal } from "../shell/signal.js";
import { written } from "../source/written.js";

export const DEBUG_PUZZLES: Partial<Record<PuzzleName, DebugPuzzle>> = { snakes, maze };

export const WAYS = ["answer", "distances", "checkup"] as const;
export type Way = (typeof WAYS)[number];

export class Finder {
  readonly wayWanted = new Signal<Way>();
  /** An answer to diagnose for the board on show, and the suspect to open if there are several. */
  readonly answerWanted = new Signal<{ given: string; preferred?: MistakeId }>();
  /** The board on show is one to compare distances on, for this reason. */
  readonly distancesWanted = new Signal<Phrase>();

  constructor(readonly page: Page) {}

  /** Whether there is a board, of a puzzle that has known mistakes. Nothing else here may be used without one. */
  get isReady(): boolean {
    const { run } = this.page.store.state;
    return run !== undefined && run.summary.puzzle in DEBUG_PUZZLES;
  }

  get puzzle(): DebugPuzzle {
    return DEBUG_PUZZLES[this.page.run.summary.puzzle] as DebugPuzzle;
  }

  /** The formats in which a program can have been given this board: as it came, or as the page writes it. */
  get formats(): Format[] {
    const known = [this.page.writeFormat, this.page.readFormat].filter((format) => format !== undefined);
    return known.length > 0 ? known : [this.puzzle.format];
  }

  lesson(id: MistakeId): Lesson {
    return this.puzzle.lessons[id] as Lesson;
  }

  /** A board as the user's program reads it. */
  input(board: Board): string {
    return written(board, ...this.formats).text;
  }

  /** Which of its judge's constraints that input breaks, if any. */
  constraintsNote(board: Board): Phrase | undefined {
    const { format } = written(board, ...this.formats);
    return constraintsNote(brokenConstraints(board, format), format);
  }

  /** Draws evidence, at its step and with its cell in view. With none, it takes the last away. */
  draw(drawing?: Evidence["drawing"]): void {
    this.page.store.dispatch((state) => {
      if (!drawing) return state.overlay ? { ...state, overlay: undefined } : state;
      const { overlay, focus } = drawing;
      return { ...goTo(seek(pause(state), overlay.step), focus), overlay, selected: undefined };
    });
  }

  /** The same, and scrolls to the board. */
  reveal(drawing?: Evidence["drawing"]): void {
    this.draw(drawing);
    this.page.reveal();
  }
}
