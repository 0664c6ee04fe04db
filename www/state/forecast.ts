// What a link that is being dragged would do, from a search of the board that it would make.

import { BoardError } from "../api/error.js";
import type { Change } from "../draw/types.js";
import { readTiles, type Tile } from "../engine/cells.js";
import { type Edit, edited } from "../engine/edits.js";
import { Run } from "../engine/run.js";
import { explanationOf } from "../strings/errors.js";
import { describeForecast } from "./edit-captions.js";
import type { Forecast } from "./state.js";

/** A larger board takes too long to search for each cell that a drag crosses. */
const MAX_CELLS = 100 * 100;

/** Infinite for a cell out of reach, and unknown for one that the search stopped short of. */
function distanceOf({ summary }: Run, { position, distance }: Tile): number | undefined {
  if (position < summary.reached) return distance;
  return summary.outcome.kind === "solved" ? undefined : Infinity;
}

function changesBetween(run: Run, next: Run): Change[] {
  const cells = Array.from({ length: run.summary.last.cell }, (_, n) => n + 1);
  const before = readTiles(run, run.summary.stepCount, cells).map((tile) => distanceOf(run, tile));
  return readTiles(next, next.summary.stepCount, cells).flatMap((tile, n) => {
    const was = before[n];
    const distance = distanceOf(next, tile);
    return was === undefined || distance === undefined || was === distance
      ? []
      : [{ ...tile, distance, isNearer: distance < was }];
  });
}

export function forecastOf(run: Run, edit: Edit): Forecast | undefined {
  if (run.summary.last.cell > MAX_CELLS) return undefined;
  try {
    const next = new Run(edited(run, edit));
    const changes = changesBetween(run, next);
    next.release();
    return { words: describeForecast(run, next, changes.length), changes };
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return { words: explanationOf(error), changes: [] };
  }
}
