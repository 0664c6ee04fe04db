// What the page's "Find a bug" asks of a puzzle. Each puzzle's `debug/` answers; the widget imports none of it.

import type { MistakeId } from "../api/debug.js";
import type { Format, Input } from "../api/types.js";
import type { Overlay } from "../draw/types.js";
import type { Replay } from "../engine/evidence.js";
import type { Run } from "../engine/run.js";
import type { Hop, Spot } from "../engine/types.js";
import type { Phrase } from "../strings/phrase.js";

export const CODE_LANGUAGES = ["Python", "Java", "C++", "JavaScript"] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** A bug on the board on show: in words, and as marks with the cell to look at. */
export type Evidence = { lines: Phrase[]; drawing?: { overlay: Overlay; focus: Spot } };

/**
 * What is wrong at the first wrong cell, by its cause. `tooSoon` is for a cell that no move reaches so soon, and
 * `linked` or `misplaced` may follow it. The page supplies the values, in the student's own numbering.
 */
export type FaultWords = Record<"missed" | "missedLink" | "tooSoon" | "linked" | "misplaced", Phrase> &
  Partial<Record<"stayed" | "wall", Phrase>>;

/** A mistake: its name, its cause and fix in two sentences, and a small board on which it changes the answer. */
export type Lesson = { name: Phrase; text: Phrase; board: Input };

/** `lead` says how to run the check-up there. `joined` makes one input of all its boards, if the judge takes that. */
export type Judge = { format: Format; lead: Phrase; joined?(inputs: string[]): string };

export type DebugPuzzle = {
  lessons: Partial<Record<MistakeId, Lesson>>;
  /** The first is the usual one, for which the lessons' boards are valid. */
  judges: [Judge, ...Judge[]];
  /** What a timeout most often means. */
  timeout: Phrase;
  /** The line to add, which prints a cell and its distance. */
  printLines: Record<CodeLanguage, string>;
  nameOf(spot: Spot): string;
  /** Whether a program that was given its board in one of some formats could have made a mistake. */
  isPossible(id: MistakeId, formats: Format[]): boolean;
  faults: FaultWords;
  /** The word for a move in those, such as "up" or "ladder". */
  wordFor(move: Hop): Phrase;
  /** Where a move's link stands in the input, if that is easy to misread in one of these formats. */
  placeInInput?(move: Hop, formats: Format[]): Phrase | undefined;
  /** The evidence for a mistake that has no table of distances to show. */
  evidence(run: Run, id: MistakeId, replay: Replay): Evidence;
};
