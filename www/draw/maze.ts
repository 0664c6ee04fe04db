// The portal maze: walks, rings and the teleport.

import type { Hop, Place, Spot } from "../engine/run.js";
import type { Art, Scene } from "./frame.js";
import { arc, type Curve, clamp, ease, part, progress } from "./geometry.js";
import { drawFlag, drawRouteLine, leapCurve, trimmed } from "./marks.js";
import { circle, type Pen, trace } from "./pen.js";

/** Up to this many portals are joined by a line. */
const FEW = 8;
/** Up to this many keep their rings however far out the view is. */
const DOZENS = 60;
/** More arrivals than this would ring the whole board. */
const MAX_ARRIVALS = 400;

/** The phases at which a teleport's token has shrunk, and at which it comes out. */
const [SHRUNK, EMERGES] = [0.24, 0.72];

const ringRadius = (pen: Pen): number => Math.max(pen.size * 0.31, 4);
const curveOf = (pen: Pen, from: Place, to: Place): Curve => leapCurve(pen, pen.at(from), pen.at(to));
const walkOf = (pen: Pen, hop: Hop): Curve => arc(pen.at(hop.from), pen.at(hop.to), 0);

/** A, B, … Z, AA, AB, … */
function letter(number: number): string {
  const rest = Math.floor((number - 1) / 26);
  return (rest > 0 ? letter(rest) : "") + String.fromCharCode(65 + ((number - 1) % 26));
}

function drawRings(pen: Pen, places: Place[]): void {
  const radius = ringRadius(pen);
  for (const place of places)
    pen.cased(circle(pen.at(place), radius), pen.theme.portal, clamp(pen.size * 0.05, 1.5, 4));
}

function drawLink(pen: Pen, from: Spot, to: Spot): void {
  if (from.cell !== to.cell) pen.cased(trace(trimmed(pen, curveOf(pen, from, to), 0.34)), pen.theme.portal, 2, 4);
  drawRings(pen, [from, to]);
}

/** From afar, each cell that a portal has brought into the newest layer gets a ring. */
function drawArrivals(pen: Pen, { run, step, window }: Scene): void {
  const numbers = run.scene.arrivals(step, window, MAX_ARRIVALS);
  for (let n = 0; n < numbers.length; n += 2) {
    const centre = pen.at({ row: numbers[n] ?? 0, column: numbers[n + 1] ?? 0 });
    pen.stroke(circle(centre, Math.max(4, pen.size * 0.8)), pen.theme.portal, 1.5);
  }
}

function drawBelow(pen: Pen, scene: Scene): void {
  const { run, hops, tiles, phase, selected, theme, isFinished } = scene;
  const { links, linkCount } = run.facts;
  if (linkCount <= FEW) {
    const lines = new Path2D();
    for (const [a, b] of links) if (a.cell !== b.cell) trace(trimmed(pen, curveOf(pen, a, b), 0.34), lines);
    pen.faded(0.4, () => pen.stroke(lines, theme.portal, 1.3, 3));
  }
  if (tiles.length > 0)
    drawRings(
      pen,
      tiles.filter((tile) => tile.links),
    );
  else if (linkCount <= DOZENS) drawRings(pen, links.flat());
  else if (!isFinished) drawArrivals(pen, scene);

  if (selected) {
    for (const far of run.inspect(selected.cell, scene.step).portals) drawLink(pen, selected, far);
    const route = run.route(selected.cell, scene.step);
    if (route) drawRouteLine(pen, route.line);
  }
  const width = Math.max(1.5, pen.unit * 0.04);
  for (const hop of hops) {
    const isPortal = hop.via === "portal";
    const share = ease(isPortal ? progress(phase, SHRUNK, EMERGES) : progress(phase, 0, 0.6));
    const curve = isPortal ? trimmed(pen, curveOf(pen, hop.from, hop.to), 0.38) : trimmed(pen, walkOf(pen, hop), 0.32);
    const colour = !hop.fresh ? theme.muted : isPortal ? theme.portal : theme.text;
    if (share > 0.02) pen.arrow(part(curve, 0, share), colour, isPortal ? width * 1.2 : width, hop.fresh ? 0 : 3);
  }
}

function drawTeleport(pen: Pen, hop: Hop, phase: number): void {
  const [curve, radius, { portal, muted }] = [curveOf(pen, hop.from, hop.to), ringRadius(pen), pen.theme];
  const [shrunk, travelled] = [ease(progress(phase, 0, SHRUNK)), ease(progress(phase, SHRUNK, EMERGES))];
  const out = progress(phase, EMERGES, 1);
  pen.faded(travelled * 4 - 1.5, () =>
    pen.badge("+1", curve(0.5), hop.fresh ? portal : muted, Math.max(9, pen.unit * 0.2)),
  );
  if (phase === 1) return;
  // The ring draws the token in, and the far one ripples as it lets it out.
  pen.faded(Math.sin(shrunk * Math.PI), () => pen.stroke(circle(curve(0), radius * (1.5 - 1.3 * shrunk)), portal, 3));
  for (const lag of out > 0 ? [0, 0.22, 0.44] : []) {
    const spread = progress(out, lag, 1);
    pen.faded(spread && 1 - spread, () => pen.stroke(circle(curve(1), radius + spread * pen.unit * 0.7), portal, 3));
  }
  pen.token(curve(travelled), out > 0 ? Math.sin((0.15 + 0.85 * out) * Math.PI) : 1.1 - 0.62 * shrunk);
}

function drawAbove(pen: Pen, { run, hops, tiles, phase, theme }: Scene): void {
  const { size } = pen;
  pen.faded(progress(size, 18, 24), () => {
    for (const tile of tiles.filter((tile) => tile.links)) {
      const { x, y } = pen.at(tile);
      const text = letter(tile.link) + (tile.links > 1 ? `+${tile.links - 1}` : "");
      const font = clamp(size * 0.18, 7.5, 13);
      pen.badge(text, { x: x - size * 0.29 + (text.length - 1) * font * 0.2, y: y + size * 0.29 }, theme.portal, font);
    }
  });
  drawFlag(pen, run.facts.start);
  for (const hop of hops) {
    if (hop.via === "portal") drawTeleport(pen, hop, phase);
    else if (phase < 1 && hop.fresh && hops.length <= 4) {
      pen.token(walkOf(pen, hop)(ease(progress(phase, 0, 0.6))), Math.sin(phase * Math.PI) * 0.7);
    }
  }
}

export const maze: Art = {
  arrival: (hop) => (hop.via === "portal" ? EMERGES : 0.5),
  label: ({ row, column }) => `${row + 1},${column + 1}`,
  drawBelow,
  drawAbove,
  drawLink,
};
