// A frame of snakes and ladders: the roll, then the climb or the slide.

import { clamp, ease, progress } from "../../draw/geometry.js";
import { drawFlag } from "../../draw/marks.js";
import { type Pen, SMALLEST_TILE } from "../../draw/pen.js";
import { DIMMED } from "../../draw/picture.js";
import { drawRouteLine } from "../../draw/route-line.js";
import type { Art, Picture } from "../../draw/types.js";
import { type Hop, isLeap, type PlacedLink, type Summary } from "../../engine/types.js";
import { drawJumps } from "./jumps.js";
import { drawDie, drawRoll, drawToken, jumpOf, rollArrow, timing } from "./rolls.js";

/** This many jumps can always be told apart. */
const FEW = 8;
/** The most rolls that keep their arrows in one beat. */
const MAX_ARROWS = 6;

/** Whether the jumps, laid end to end, would cross more squares than there are. They then become badges. */
export function isDense({ links, linkCount, last }: Summary): boolean {
  const lengths = links.map(({ from, to }) => Math.hypot(to.row - from.row, to.column - from.column));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  return links.length < linkCount || (linkCount > FEW && total > last.cell);
}

/** The moves of the routes that are short enough to draw one by one, each with how much of it has appeared. */
function routeMoves({ routes }: Picture): { hop: Hop; share: number }[] {
  return routes
    .filter(({ route }) => route.closing.length === 0)
    .flatMap(({ route, share }) =>
      route.opening.map((hop, n) => ({ hop, share: clamp(share * route.length - n, 0, 1) })),
    )
    .filter(({ share }) => share > 0);
}

function annotate(picture: Picture): void {
  const { run, tiles, theme, isFinished } = picture;
  if (!isDense(run.summary)) return;
  // On a crowded board, the finish's route stands out only if the other squares are dimmed and keep only their labels.
  const onRoute = routeMoves(picture).flatMap(({ hop }) => [hop.from.cell, hop.landed.cell, hop.to.cell]);
  for (const tile of tiles) {
    if (isFinished && onRoute.length > 0 && !onRoute.includes(tile.cell)) {
      tile.strength = DIMMED;
      tile.isMuted = true;
    }
    if (tile.linkCount === 0 || tile.isMuted) continue;
    const isLadder = tile.via === "ladder";
    tile.badge = { text: (isLadder ? "↑" : "↓") + tile.link, colour: isLadder ? theme.ladder : theme.snake };
  }
}

/** The strength of the jumps that take no part in this frame. */
function idleStrength({ run, step, isFinished, isQuiet }: Picture): number {
  if (isDense(run.summary)) return 0;
  if (isQuiet) return 0.2;
  return isFinished ? 0.6 : step > 0 ? 0.8 : 1;
}

/** With no route, marks the highest square and gives the snakes that every roll from it meets. */
function drawBarrier(pen: Pen, { run, isFinished, isQuiet, theme }: Picture): PlacedLink[] {
  const { outcome } = run.summary;
  if (!isFinished || isQuiet || outcome.kind !== "blocked") return [];
  for (const snake of outcome.barrier) pen.ring(snake.from, theme.snake, 2.5);
  if (outcome.deadEnd) pen.ring(outcome.deadEnd, theme.text, 3);
  return outcome.barrier;
}

function drawCandidates(pen: Pen, { moment, hasCurrent, theme }: Picture): void {
  if (!hasCurrent || pen.size < SMALLEST_TILE) return;
  for (const spot of moment.candidates) {
    // A solid line under the dashes keeps them visible on the frontier's own outline.
    const outline = pen.tile(spot, 0.5);
    pen.stroke(outline, theme.background, 2.5);
    pen.stroke(outline, theme.text, 1.5, Math.max(2, pen.unit * 0.06));
  }
}

function drawBeat(pen: Pen, { hops, phase, theme }: Picture): void {
  // Rolls from one square share a line, so of several only those that lead to a jump keep their arrow.
  const arrows = hops.length > 1 ? hops.filter(isLeap).slice(0, MAX_ARROWS) : hops;
  for (const hop of arrows) {
    const colour = hop.fresh ? theme.text : theme.muted;
    const share = ease(progress(phase, 0, timing(hop).rolled));
    drawRoll(pen, hop, colour, share, hop.fresh ? 0 : 3);
    if (hops.length === 1) drawDie(pen, hop, colour, (share - 1) * 2.5);
  }
  if (phase < 1) for (const hop of hops) drawToken(pen, hop, phase);
}

function draw(pen: Pen, picture: Picture): void {
  const { run, hops, selected, routes, theme } = picture;
  const moves = routeMoves(picture);
  drawCandidates(pen, picture);
  for (const { hop, share } of moves) if (share === 1) pen.ring(hop.to, theme.route, Math.max(2, pen.unit * 0.05));

  const taken = [...hops, ...moves.map(({ hop }) => hop)].map(jumpOf);
  const held = selected && run.linkAt(selected.cell);
  const active = [...taken, ...drawBarrier(pen, picture), ...(held ? [held] : [])];
  pen.faded(idleStrength(picture), () => drawJumps(pen, run.summary.links));
  drawJumps(pen, active);
  drawFlag(pen, run.summary.target);

  for (const { route } of routes) if (route.closing.length > 0) drawRouteLine(pen, route);
  for (const { hop, share } of moves) drawRoll(pen, hop, theme.route, share);
  for (const { hop, share } of moves) pen.faded(share * 2, () => drawDie(pen, hop, theme.route));
  drawBeat(pen, picture);
}

export const art: Art = {
  arrival: (hop) => timing(hop).arrives,
  label: (spot) => `${spot.cell}`,
  arrow: rollArrow,
  annotate,
  draw,
  drawLink: (pen, link) => drawJumps(pen, [link]),
};
