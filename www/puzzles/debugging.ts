// What the page's "Find a bug" asks of a puzzle. Each puzzle's `debug/` answers; the widget imports none of it.

import type { MistakeId } from "../api/debug.js";
import type { Format, Input } from "../api/types.js";
import type { Overlay } from "../draw/types.js";
import type { FirstDifference, Replay } from "../engine/evidence.js";
import type { Run } from "../engine/run.js";
import type { Spot } from "../engine/types.js";
import type { Phrase } from "../strings/phrase.js";

export const CODE_LANGUAGES = ["Python", "Java", "C++", "JavaScript"] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** A bug on the board on show: in words, and as marks with the cell to look at. */
export type Evidence = { lines: Phrase[]; drawing?: { overlay: Overlay; focus: Spot } };

/** What is wrong at the first wrong cell, and where in a program to look for the cause. */
export type Explanation = { fault: Phrase; advice: Phrase };

export type Lesson = { name: Phrase; text: Phrase };

export type DebugPuzzle = {
  /** Each of its mistakes: a name, and the cause and the fix in two sentences. */
  lessons: Partial<Record<MistakeId, Lesson>>;
  /** The format that its judge gives boards in. */
  format: Format;
  /** Whether that judge takes several custom tests at once. */
  takesMany: boolean;
  /** How to run the check-up there. */
  checkupLead: Phrase;
  /** The line to add, which prints a cell and its distance. */
  printLines: Record<CodeLanguage, string>;
  /** For each of its mistakes, a small board that is valid for its judge, on which that changes the answer. */
  gallery: Partial<Record<MistakeId, Input>>;
  /** Whether a program that was given its board in one of some formats could have made a mistake. */
  isPossible(id: MistakeId, formats: Format[]): boolean;
  explain(run: Run, first: FirstDifference, formats: Format[]): Explanation;
  /** The evidence for a mistake that has no table of distances to show. */
  evidence(run: Run, id: MistakeId, replay: Replay): Evidence;
};
