// Portals: their rings, the lines between them and the teleport.

import { type Curve, clamp, ease, progress } from "../../draw/geometry.js";
import { DISTANCE_DROP, THREE_LINES } from "../../draw/labels.js";
import { trimmed } from "../../draw/marks.js";
import { circle, trace } from "../../draw/paths.js";
import type { Pen } from "../../draw/pen.js";
import { leapCurve } from "../../draw/route-line.js";
import type { Picture } from "../../draw/types.js";
import { readArrivals } from "../../engine/cells.js";
import type { Hop, Place } from "../../engine/types.js";

/** Up to this many portals are joined by a line. */
const FEW = 8;
/** Up to this many keep their rings however far out the view is. More are dots in the image of the cells. */
const DOZENS = 60;
/** More arrivals than this would ring the whole board. */
const MAX_ARRIVALS = 400;

/** The phase at which a teleport's token has shrunk. */
export const SHRUNK = 0.24;
/** The phase at which it comes out of the far end. */
export const EMERGES = 0.72;

type Ends = { from: Place; to: Place };

const isRoomy = (pen: Pen): boolean => pen.size >= THREE_LINES;
/** A ring goes round the distance alone where there is room for that, and otherwise round the whole cell. */
const ringRadius = (pen: Pen): number => Math.max(pen.size * (isRoomy(pen) ? 0.255 : 0.52), 4);
const curveOf = (pen: Pen, { from, to }: Ends): Curve => leapCurve(pen, pen.at(from), pen.at(to));

/** The line from one ring to the other. */
export const portalLine = (pen: Pen, ends: Ends): Curve => trimmed(pen, curveOf(pen, ends), isRoomy(pen) ? 0.34 : 0.55);

function drawRings(pen: Pen, places: Place[]): void {
  for (const place of places) {
    const centre = pen.at(place, 0, isRoomy(pen) ? DISTANCE_DROP + 0.02 : 0);
    pen.cased(circle(centre, ringRadius(pen)), pen.theme.portal, clamp(pen.size * 0.045, 1.5, 4));
  }
}

export function drawPortal(pen: Pen, ends: Ends): void {
  pen.cased(trace(portalLine(pen, ends)), pen.theme.portal, 2, 4);
  drawRings(pen, [ends.from, ends.to]);
}

export function drawPortals(pen: Pen, { run, tiles, step, area, isFinished }: Picture): void {
  const { links, linkCount } = run.summary;
  if (linkCount <= FEW) {
    const lines = new Path2D();
    for (const link of links) if (link.from.cell !== link.to.cell) trace(portalLine(pen, link), lines);
    pen.faded(0.5, () => pen.stroke(lines, pen.theme.portal, 1.3, 3));
  }
  if (tiles.length > 0) {
    const ends = tiles.filter((tile) => tile.linkCount > 0);
    drawRings(pen, ends);
  } else if (linkCount <= DOZENS) {
    const ends = links.flatMap(({ from, to }) => [from, to]);
    drawRings(pen, ends);
  } else if (!isFinished) {
    // From afar, each cell that a portal has just reached gets a ring.
    for (const place of readArrivals(run, step, area, MAX_ARRIVALS)) {
      pen.stroke(circle(pen.at(place), Math.max(4, pen.size * 0.8)), pen.theme.portal, 1.5);
    }
  }
}

/** The ring draws the token in, and the far one ripples as it lets it out. */
export function drawTeleport(pen: Pen, hop: Hop, phase: number): void {
  const { portal } = pen.theme;
  const curve = curveOf(pen, hop);
  const radius = ringRadius(pen);
  const shrunk = ease(progress(phase, 0, SHRUNK));
  const travelled = ease(progress(phase, SHRUNK, EMERGES));
  const emerged = progress(phase, EMERGES, 1);
  pen.faded(Math.sin(shrunk * Math.PI), () => pen.stroke(circle(curve(0), radius * (1.5 - 1.3 * shrunk)), portal, 3));
  for (const lag of [0, 0.22, 0.44]) {
    const spread = progress(emerged, lag, 1);
    if (spread > 0)
      pen.faded(1 - spread, () => pen.stroke(circle(curve(1), radius + spread * pen.unit * 0.7), portal, 3));
  }
  pen.token(curve(travelled), emerged > 0 ? Math.sin((0.15 + 0.85 * emerged) * Math.PI) : 1.1 - 0.62 * shrunk);
}

/** A teleport's cost, on the corner between cells that is nearest to the middle of its arc. */
export function drawCost(pen: Pen, hop: Hop, colour: string): void {
  const { left, top, size } = pen.view;
  const { x, y } = curveOf(pen, hop)(0.5);
  const snap = (value: number, origin: number): number => origin + Math.round((value - origin) / size) * size;
  const font = Math.max(8, pen.unit * 0.17);
  pen.pill("+1", { x: snap(x, left) - font * 0.6, y: snap(y, top) }, colour, font);
}
