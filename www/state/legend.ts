// The legend: an entry for each mark that the frame may have.

import { SWATCHES } from "../draw/swatches.js";
import type { LegendEntry, Swatch } from "../draw/types.js";
import { puzzleOf } from "../puzzles/index.js";
import { MARKS } from "../strings/legend.js";
import type { Phrase } from "../strings/phrase.js";
import { stateName } from "./captions.js";
import { beatOf } from "./playback.js";
import type { Loaded } from "./state.js";

/** Whether the cells are coloured by distance, so that the legend needs a scale. */
export function isHeatMap({ run: { summary }, step, overlay }: Loaded): boolean {
  return step === summary.stepCount && summary.outcome.kind === "measured" && overlay?.step !== step;
}

export function legendOf(state: Loaded): LegendEntry[] {
  const { run, step, overlay, selected } = state;
  const { show, highlight } = state.settings;
  const { stepCount, outcome, wallCount, reached, last } = run.summary;
  const puzzle = puzzleOf(run);
  const isFinished = step === stepCount;
  const isQuiet = overlay?.step === step;
  const isSolved = isFinished && outcome.kind === "solved";
  const isRunning = step > 0 && !isFinished && !isQuiet;
  const { grain } = beatOf(state);
  const hasCurrent = isRunning && grain !== "layer";
  const hasRoute = (isSolved && !isQuiet) || highlight.routes.length > 0 || selected !== undefined;
  const hasUnseen = !isFinished || reached + wallCount < last.cell;

  const entries: LegendEntry[] = [];
  const add = (isShown: boolean, swatch: Swatch, words: Phrase): void => {
    if (isShown) entries.push({ swatch, words });
  };
  add(show?.includes("distances") ?? true, SWATCHES.distance, puzzle.distanceMeaning(run.summary));
  add(!isFinished || isSolved, SWATCHES.frontier, MARKS.frontier);
  add(step > 0 && !isHeatMap(state), SWATCHES.expanded, MARKS.expanded);
  add(hasUnseen, SWATCHES.unseen, stateName(run, "unseen", step));
  add(hasCurrent, SWATCHES.current, MARKS.current);
  add(isRunning, SWATCHES.move, MARKS.move);
  add(isRunning && grain === "move", SWATCHES.skipped, MARKS.skipped);
  add(hasRoute, SWATCHES.route, MARKS.route);
  add(show?.includes("tree") ?? false, SWATCHES.tree, MARKS.tree);
  add(highlight.frontier || highlight.cells.length > 0, SWATCHES.highlight, MARKS.highlight);
  add(wallCount > 0, SWATCHES.wall, MARKS.wall);
  add(true, SWATCHES.goal, MARKS.goal);
  return [...(overlay?.legend ?? []), ...entries, ...puzzle.legend({ run, isFinished, hasCurrent, hasRoute })];
}
