// The search, put into sentences. The words are in `www/strings/captions.ts` and each puzzle's `words.ts`.

import type { Beat } from "../draw/timing.js";
import type { Route, Run } from "../engine/run.js";
import type { CellState, Hop, Spot } from "../engine/types.js";
import { puzzleOf } from "../puzzles/index.js";
import type { Stage } from "../puzzles/puzzle.js";
import { CAPTIONS } from "../strings/captions.js";
import { MARKS } from "../strings/legend.js";
import { PANEL_WORDS } from "../strings/panels.js";
import { capitalised, grouped, type Phrase, phrase, pick, sentences } from "../strings/phrase.js";

/** The most characters of a route that a caption has room for. */
const CAPTION_ROUTE = 84;

/** A route in words, with a gap in the middle if it would be longer than `room` characters. */
export function routeText(run: Run, route: Route, room: number): string {
  const spell = (opening: Hop[], closing: Hop[]): string =>
    puzzleOf(run).words.route(run.summary, { opening, closing });
  const moves = [...route.opening, ...route.closing];
  let text = spell(route.opening, route.closing);
  for (let kept = Math.min(4, (moves.length - 1) >> 1); kept > 0 && text.length > room; kept--) {
    text = spell(moves.slice(0, kept), moves.slice(-kept));
  }
  return text;
}

/** A move and what came of it. */
export function hopCaption(run: Run, hop: Hop): Phrase {
  const { outcome, target } = run.summary;
  const { words } = puzzleOf(run);
  const isGoal = outcome.kind === "solved" && hop.to.cell === target.cell;
  const result = !hop.fresh ? CAPTIONS.seen : isGoal ? CAPTIONS.goal : CAPTIONS.fresh;
  return sentences(words.move(hop), phrase(result, { distance: hop.distance, goal: words.goal }));
}

function finishCaption(run: Run): Phrase {
  const { outcome, answer, target } = run.summary;
  const route = outcome.kind === "solved" && run.route(target.cell);
  if (!route) return puzzleOf(run).words.ending(run.summary);
  return phrase(CAPTIONS.solved, { answer, route: routeText(run, route, CAPTION_ROUTE) });
}

/** Whether a beat ends on the discovery of the goal. */
const findsGoal = ({ run, step }: Beat): boolean =>
  run.summary.outcome.kind === "solved" && step === run.summary.stepCount - 1;

/** A cell leaves the queue. */
export function takeCaption(run: Run, spot: Spot, distance: number): Phrase {
  return phrase(CAPTIONS.expand, { cell: puzzleOf(run).words.titleOf(spot), distance });
}

/** Which sentence tells several steps of one cell, or a whole layer. */
function summaryTemplate(beat: Beat, found: number): Phrase {
  const { run, since, step, grain } = beat;
  if (grain === "layer") return findsGoal(beat) ? CAPTIONS.cutLayer : found > 0 ? CAPTIONS.layer : CAPTIONS.idleLayer;
  if (found > 0) return sentences(CAPTIONS.cell, findsGoal(beat) && CAPTIONS.stop);
  if (run.lastStep(since + 1)?.kind !== "expand") return CAPTIONS.skips;
  return run.beat(since, "cell", 1) === step ? CAPTIONS.idleCell : CAPTIONS.takeAndSkip;
}

export function captionOf(beat: Beat): Phrase {
  const { run, since, step, grain } = beat;
  const { words } = puzzleOf(run);
  if (step === run.summary.stepCount) return finishCaption(run);
  const { current, hop, distance, head, tail, layerStart, layerEnd } = run.moment(step);
  if (!current) return words.opening(run.summary);
  if (grain === "move" && step - since === 1) return hop ? hopCaption(run, hop) : takeCaption(run, current, distance);

  const before = run.moment(since);
  const found = tail - before.tail;
  const values = {
    cell: words.titleOf(current),
    cells: words.count(found, true),
    layer: words.count(layerEnd - layerStart),
    count: step - since - (head - before.head),
    taken: grouped(head - layerStart),
    goal: words.goal,
    distance,
    next: distance + 1,
  };
  return capitalised(phrase(summaryTemplate(beat, found), values));
}

/** The parts of the code that a beat has just run. */
export function stagesOf({ run, step, grain }: Beat): Stage[] {
  const { stepCount, outcome } = run.summary;
  if (step === 0) return ["start"];
  if (step === stepCount) return [outcome.kind === "solved" ? "found" : "exhausted"];
  if (grain !== "move") return [grain === "layer" ? "loop" : "moves"];
  const { hop } = run.moment(step);
  if (!hop) return ["take"];
  const result = hop.fresh ? "discover" : "skip";
  return hop.landed.cell === hop.to.cell ? [result] : ["jump", result];
}

/** What a blank cell means depends on whether, and why, the search has stopped. */
export function stateName({ summary }: Run, state: CellState, step: number): Phrase {
  if (state !== "unseen" || step < summary.stepCount) return MARKS[state];
  return summary.outcome.kind === "solved" ? MARKS.notReached : MARKS.unreachable;
}

/** A cell in one line, for a screen reader that follows the cursor. */
export function describeCell(run: Run, spot: Spot, step: number): Phrase {
  const { words } = puzzleOf(run);
  const { state, distance, jump, portals } = run.inspect(spot.cell, step);
  const followedBy = ([en, zh]: Phrase, text: string): Phrase => [`${en} ${text}`, `${zh} ${text}`];
  const parts = [capitalised(words.titleOf(spot)), stateName(run, state, step)];
  if (distance !== undefined) parts.push(phrase(PANEL_WORDS.atDistance, { distance }));
  if (jump !== undefined) parts.push(followedBy(PANEL_WORDS.jump, `${jump}`));
  if (portals.length > 0) parts.push(followedBy(PANEL_WORDS.portals, portals.map(words.nameOf).join(" ")));
  return [parts.map((part) => pick(part, "en")).join(", "), parts.map((part) => pick(part, "zh")).join(", ")];
}
