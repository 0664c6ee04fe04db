// What the page shows of a puzzle. The widget carries none of it.

import type { Input } from "../api/types.js";
import type { Phrase } from "../strings/phrase.js";

export type Example = {
  /** Stored in the browser, so it must not change. */
  id: string;
  name: Phrase;
  /** The one thing that it teaches. */
  lesson: Phrase;
  board(): Input;
  /** A small board that looks like it, for the picture of one that is slow to search. */
  likeness?(): Input;
};

export type Intro = {
  name: Phrase;
  /** What the puzzle asks, in one sentence. */
  question: Phrase;
  /** What it asks of a board that has a goal to reach, if that differs. */
  routeQuestion?: Phrase;
  rules: Phrase[];
  /** Its tutorial's file name, up to the language. */
  tutorial?: string;
  /** What New board shows. */
  blank: Input;
  /** The first is shown when the puzzle is chosen. */
  examples: [Example, ...Example[]];
};
