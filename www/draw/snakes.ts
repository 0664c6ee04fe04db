// Snakes and ladders: the roll, then the climb or the slide.

import { type Hop, leaps } from "../engine/run.js";
import type { Tile } from "./cells.js";
import type { Art, Scene } from "./frame.js";
import { arc, type Curve, clamp, ease, length, part, progress } from "./geometry.js";
import { drawJumps, type Jump, jumpCurve } from "./jumps.js";
import { drawDie, drawFlag, drawRouteLine, trimmed } from "./marks.js";
import { circle, type Pen } from "./pen.js";
import { css } from "./theme.js";

/** More jumps than this are unreadable at full strength. */
const FEW = 8;
/** More than this are a haze even when faint, so they are fainter still. */
const MANY = 50;

/** The phases at which the roll ends, the jump begins and the token arrives. */
const timing = (hop: Hop): [number, number, number] => (leaps(hop) ? [0.3, 0.38, 0.86] : [0.72, 0.72, 0.72]);

/** A roll arches over the squares that it passes. */
function rollCurve(pen: Pen, { from, landed }: Hop): Curve {
  const [a, b] = [pen.at(from), pen.at(landed)];
  const height = Math.min(pen.size * 0.36, length(a, b) * 0.24 - pen.size * 0.17);
  // Straight up, it bows away from the board's edge.
  return arc(a, b, height * (Math.sign(b.x - a.x) || (from.column === 0 ? -1 : 1)));
}

/** The arrow of a roll, drawn as far as `share`. */
export function drawRoll(pen: Pen, hop: Hop, colour: string, share = 1, dash = 0): void {
  if (share <= 0.02) return;
  pen.arrow(part(trimmed(pen, rollCurve(pen, hop), 0.2), 0, share), colour, Math.max(1.6, pen.unit * 0.04), dash);
}

/** The route on show, each move with how much of it has appeared. */
function routeOf({ run, selected, isFinished, overlay, step, phase }: Scene) {
  const isProof = isFinished && !overlay && !(selected && run.route(selected.cell, step));
  const end = isProof ? run.facts.last : selected;
  const route = end && run.route(end.cell, step);
  const hops = route?.hops ?? [];
  const shares = hops.map((hop, n) => ({ hop, share: isProof ? clamp(phase * hops.length - n, 0, 1) : 1 }));
  return { line: hops.length > 0 ? undefined : route?.line, shares: shares.filter(({ share }) => share > 0) };
}

/** With no route, the snakes that every roll from the highest square meets. */
function barrier({ run, isFinished, overlay }: Scene): Jump[] {
  const { highest, last } = run.facts;
  if (!isFinished || overlay || !highest) return [];
  const squares = Array.from({ length: Math.min(6, last.cell - highest) }, (_, n) => highest + n + 1);
  return squares.flatMap((square) => {
    const link = run.linkAt(square);
    return link ? [link] : [];
  });
}

/** On a crowded board, a route stands out only if the other squares step back. */
function focus(scene: Scene): number[] | undefined {
  if (!scene.isFinished || scene.run.facts.linkCount <= FEW) return undefined;
  const squares = routeOf(scene).shares.flatMap(({ hop }) => [hop.from.cell, hop.landed.cell, hop.to.cell]);
  return squares.length > 0 ? squares : undefined;
}

function drawBelow(pen: Pen, scene: Scene): void {
  const { run, hops, moment, phase, selected, theme, isFinished } = scene;
  const { line, shares } = routeOf(scene);
  const [blocking, held] = [barrier(scene), selected && run.linkAt(selected.cell)];
  for (const spot of pen.size >= 12 ? moment.candidates : []) {
    pen.stroke(pen.tile(spot, 0.5), theme.text, 1.5, Math.max(2, pen.unit * 0.06));
  }
  for (const [head] of blocking) pen.ring(head, theme.snake, 2.5);
  if (blocking.length > 0) pen.ring(run.spot(run.facts.highest ?? 1), theme.text, 3);
  for (const { hop, share } of shares) if (share === 1) pen.ring(hop.to, theme.route, Math.max(2, pen.unit * 0.05));

  const taken = [...hops, ...shares.map(({ hop }) => hop)].filter(leaps).map((hop): Jump => [hop.landed, hop.to]);
  const active = [...taken, ...blocking, ...(held ? [held] : [])];
  const { links } = run.facts;
  const idle = links.filter(([from]) => !active.some(([start]) => start.cell === from.cell));
  const strength = links.length > MANY ? 0.08 : links.length > FEW ? 0.15 : isFinished ? 0.35 : 1;
  pen.faded(strength, () => drawJumps(pen, idle, links.length > FEW));
  drawJumps(pen, active, false);

  if (line) drawRouteLine(pen, line);
  for (const { hop, share } of shares) drawRoll(pen, hop, theme.route, share);
  // Several rolls from one square would draw over each other, so only those that lead to a jump keep their arrow.
  for (const hop of hops.length > 1 ? hops.filter(leaps).slice(0, 6) : hops) {
    const share = ease(progress(phase, 0, timing(hop)[0]));
    drawRoll(pen, hop, hop.fresh ? theme.text : theme.muted, share, hop.fresh ? 0 : 3);
  }
}

function drawDestination(pen: Pen, tile: Tile): void {
  const { size, theme, context } = pen;
  const [{ x, y }, isUp] = [pen.at(tile), tile.link > tile.cell];
  const [text, colour] = [(isUp ? "↑" : "↓") + tile.link, isUp ? theme.ladder : theme.snake];
  const font = Math.min(clamp(size * 0.23, 7.5, 14), (size * 1.4) / text.length);
  const isStoodOn = tile.state === "frontier" || tile.state === "expanded";
  if (font < 7 || (size < 27 && isStoodOn)) {
    pen.fill(circle({ x: x + size * 0.3, y: y + size * 0.3 }, size * 0.11), colour);
    return;
  }
  pen.font(font, 700);
  context.textAlign = "right";
  pen.text(
    text,
    { x: x + size * 0.43, y: y + size * 0.45 - font * 0.5 },
    colour,
    isStoodOn ? theme.unseen : css(tile.colour),
  );
  context.textAlign = "center";
}

function drawToken(pen: Pen, hop: Hop, phase: number): void {
  const [rolled, leaves, arrives] = timing(hop);
  const along = progress(phase, leaves, arrives);
  // A climb is steady, with a pull at each rung; a slide gathers speed.
  const travelled = hop.via === "snake" ? ease(along ** 1.4) : ease(along) + Math.sin(along * Math.PI * 10) * 0.008;
  const point =
    phase <= leaves || !leaps(hop)
      ? rollCurve(pen, hop)(ease(progress(phase, 0, rolled)))
      : jumpCurve(pen, [hop.landed, hop.to])(travelled);
  const scale = Math.min(ease(progress(phase, 0, rolled * 0.2)), 1 - ease(progress(phase, arrives, 0.98)));
  pen.token(point, scale * (hop.fresh ? 1 : 0.65));
}

function drawAbove(pen: Pen, scene: Scene): void {
  const { run, hops, tiles, phase, theme } = scene;
  for (const tile of tiles) if (tile.link) pen.faded(tile.strength, () => drawDestination(pen, tile));
  if (!tiles.some((tile) => tile.link && tile.cell === run.facts.last.cell)) drawFlag(pen, run.facts.last);
  // Over the middle of a square, or between two neighbours, a die hides no label.
  const middle = (hop: Hop) => {
    const across = Math.abs(hop.landed.column - hop.from.column);
    return rollCurve(pen, hop)(across > 1 ? Math.floor(across / 2) / across : 0.5);
  };
  if (pen.size >= 14) {
    for (const { hop, share } of routeOf(scene).shares)
      pen.faded(share * 2, () => drawDie(pen, middle(hop), hop.roll ?? 0, theme.route));
    for (const hop of hops.length === 1 ? hops : []) {
      const turn = (1 - ease(progress(phase, 0, timing(hop)[0] * 0.7))) * -2.5;
      drawDie(pen, middle(hop), hop.roll ?? 0, hop.fresh ? theme.text : theme.muted, turn);
    }
  }
  if (phase < 1) for (const hop of hops) drawToken(pen, hop, phase);
}

export const snakes: Art = {
  arrival: (hop) => timing(hop)[2],
  label: (spot) => `${spot.cell}`,
  focus,
  drawBelow,
  drawAbove,
  drawLink: (pen, from, to) => drawJumps(pen, [[from, to]], false),
};
