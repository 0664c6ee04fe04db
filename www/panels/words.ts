// The search, put into sentences.

import type { Beat } from "../draw/frame.js";
import type { Hop, Run, Spot, State } from "../engine/run.js";
import { grouped, type Say } from "../strings/phrase.js";
import type { WidgetKey } from "../strings/widget.js";

/** The longest route that a caption spells out. */
const CAPTION_HOPS = 10;

export const nameOf = ({ facts }: Run, { cell, row, column }: Spot): string =>
  facts.puzzle === "snakes" ? `${cell}` : `(${row + 1}, ${column + 1})`;

/** As in "1 → 2↑15 → 17↓13". A maze's route is told as it is walked, towards the exit. */
export function routeText(run: Run, hops: Hop[]): string {
  if (run.facts.puzzle === "maze") {
    return hops.reduce(
      (rest, hop) => `${nameOf(run, hop.to)} ${hop.via === "portal" ? "⇒" : "→"} ${rest}`,
      nameOf(run, run.facts.start),
    );
  }
  const jump = (hop: Hop): string => (hop.via === "roll" ? "" : (hop.via === "ladder" ? "↑" : "↓") + hop.to.cell);
  return `1${hops.map((hop) => ` → ${hop.landed.cell}${jump(hop)}`).join("")}`;
}

/** What a blank cell means depends on whether, and why, the search has stopped. */
export function stateKey({ facts }: Run, state: State, step: number): WidgetKey {
  if (state !== "unseen" || step < facts.stepCount) return state;
  return facts.puzzle === "snakes" && !facts.highest ? "unseen-stopped" : "unseen-never";
}

export function hopText(run: Run, hop: Hop, say: Say<WidgetKey>): string {
  const [from, landed, to] = [hop.from, hop.landed, hop.to].map((spot) => nameOf(run, spot)) as [
    string,
    string,
    string,
  ];
  return say(hop.via, { from, landed, to, roll: hop.roll ?? 0 });
}

function proofOf(run: Run, say: Say<WidgetKey>): string {
  const { puzzle, answer, highest, last, sum, reached, wallCount, stepCount } = run.facts;
  if (puzzle === "maze") {
    const count = last.cell - wallCount - reached;
    const mean = say("mean", { answer, sum: grouped(sum), reached: grouped(reached) });
    return mean + (count > 0 ? say("cut-off", { count: grouped(count) }) : "");
  }
  if (highest) return say("no-route", { highest });
  const hops = run.route(last.cell, stepCount)?.hops ?? [];
  const ending = hops.length > CAPTION_HOPS ? ` → … → ${last.cell}` : "";
  return (
    say("found", { answer }) +
    (hops.length > 0 ? ` ${routeText(run, hops.slice(0, CAPTION_HOPS - (ending ? 2 : 0)))}${ending}` : "")
  );
}

export function captionOf({ run, since, step }: Beat, say: Say<WidgetKey>): string {
  const { puzzle, stepCount, start, last } = run.facts;
  if (step === stepCount) return proofOf(run, say);
  const { current, hop, distance, tail, layerStart, layerEnd } = run.moment(step);
  if (!current) return say(`start-${puzzle}`, { cell: nameOf(run, start) });
  const cell = nameOf(run, current);
  if (step - since > 1) {
    if (!run.spansCells(since, step))
      return say("cell-done", { cell, distance, count: grouped(tail - run.moment(since).tail) });
    const [size, count] = [grouped(layerEnd - layerStart), grouped(tail - layerEnd)];
    return say("layer-done", { distance, size, count, next: distance + 1 });
  }
  if (!hop) return say("expand", { cell, distance });
  const isGoal = puzzle === "snakes" && hop.to.cell === last.cell;
  return hopText(run, hop, say) + say(!hop.fresh ? "seen" : isGoal ? "goal" : "fresh", { distance: hop.distance });
}

export function titleOf(run: Run, spot: Spot, say: Say<WidgetKey>): string {
  const title = say(`name-${run.facts.puzzle}`, { cell: spot.cell });
  return run.facts.puzzle === "maze" ? `${title} ${nameOf(run, spot)}` : title;
}

/** A cell in one line, for a screen reader that follows the cursor. */
export function describeCell(run: Run, spot: Spot, step: number, say: Say<WidgetKey>): string {
  const { state, distance, jump, portals } = run.inspect(spot.cell, step);
  return [
    titleOf(run, spot, say),
    say(stateKey(run, state, step)),
    distance !== undefined && say("layer", { distance }),
    jump && `${say("jump")} ${jump}`,
    portals.length > 0 && `${say("portals")} ${portals.map((far) => nameOf(run, far)).join(" ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}
