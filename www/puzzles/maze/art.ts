// A frame of the portal maze: walks, rings and teleports.

import { arc, type Curve, ease, part, progress } from "../../draw/geometry.js";
import { THREE_LINES } from "../../draw/labels.js";
import { arrowWidth, drawFlag, drawSign, trimmed } from "../../draw/marks.js";
import type { Pen } from "../../draw/pen.js";
import { drawRouteLine } from "../../draw/route-line.js";
import type { Art, Picture } from "../../draw/types.js";
import type { Hop, Place } from "../../engine/types.js";
import { drawCost, drawPortal, drawPortals, drawTeleport, EMERGES, portalLine, SHRUNK } from "./portals.js";

/** The phase at which a walk is over. */
const WALKED = 0.6;
/** With more walks than this in a beat, they get no tokens. */
const MAX_TOKENS = 4;

/** A, B, … Z, AA, AB, … */
function letter(number: number): string {
  const rest = Math.floor((number - 1) / 26);
  return (rest > 0 ? letter(rest) : "") + String.fromCharCode(65 + ((number - 1) % 26));
}

function arrow(pen: Pen, hop: Hop): Curve {
  if (hop.via === "portal") return portalLine(pen, hop);
  // An arrow up or down passes to the right of the label.
  const right = hop.from.column === hop.to.column && pen.size >= THREE_LINES ? 0.16 : 0;
  return trimmed(pen, arc(pen.at(hop.from, right, 0.06), pen.at(hop.to, right, 0.06)), 0.32);
}

/** The two ends of a portal have the same letter. */
function annotate({ tiles, theme, view }: Picture): void {
  if (view.size < THREE_LINES) return;
  for (const tile of tiles) {
    const more = tile.linkCount > 1 ? "…" : "";
    if (tile.linkCount > 0) tile.badge = { text: letter(tile.link) + more, colour: theme.portal };
  }
}

function drawStart(pen: Pen, place: Place): void {
  drawSign(pen, place, [
    [0, 0],
    [0, 0.18],
    [0.15, 0.09],
    [0, 0],
  ]);
}

function drawHop(pen: Pen, hop: Hop, { phase, hops, theme }: Picture): void {
  const isTeleport = hop.via === "portal";
  const share = ease(isTeleport ? progress(phase, SHRUNK, EMERGES) : progress(phase, 0, WALKED));
  const colour = !hop.fresh ? theme.muted : isTeleport ? theme.portal : theme.text;
  if (share > 0.02) pen.arrow(part(arrow(pen, hop), 0, share), colour, arrowWidth(pen), hop.fresh ? 0 : 3);
  if (isTeleport) pen.faded(share * 4 - 1.5, () => drawCost(pen, hop, colour));
  if (phase === 1) return;
  if (isTeleport) drawTeleport(pen, hop, phase);
  else if (hop.fresh && hops.length <= MAX_TOKENS) {
    pen.token(arc(pen.at(hop.from), pen.at(hop.to))(share), Math.sin(phase * Math.PI) * 0.7);
  }
}

function draw(pen: Pen, picture: Picture): void {
  const { run, step, selected, routes, theme } = picture;
  const { target, source, hasStart } = run.summary;
  pen.faded(picture.isQuiet ? 0.5 : 1, () => drawPortals(pen, picture));
  if (selected) {
    const farEnds = run.inspect(selected.cell, step).portals.filter((far) => far.cell !== selected.cell);
    for (const to of farEnds) drawPortal(pen, { from: selected, to });
  }
  for (const { route, share } of routes) {
    // A line through the cells would cross their distances, so where those show, each move gets an arrow.
    if (route.closing.length > 0 || pen.size < THREE_LINES) pen.faded(share, () => drawRouteLine(pen, route));
    else {
      for (const hop of route.opening.slice(0, Math.ceil(share * route.length))) {
        const walked = hasStart ? hop : { ...hop, from: hop.to, to: hop.from };
        pen.ring(hop.to, theme.route, 2);
        pen.arrow(arrow(pen, walked), theme.route, arrowWidth(pen) * 1.3);
      }
    }
  }
  drawFlag(pen, target);
  if (hasStart && source.cell !== target.cell) drawStart(pen, source);
  for (const hop of picture.hops) drawHop(pen, hop, picture);
}

export const art: Art = {
  arrival: (hop) => (hop.via === "portal" ? EMERGES : 0.5),
  label: ({ row, column }) => `${row + 1},${column + 1}`,
  arrow,
  annotate,
  draw,
  drawLink: drawPortal,
};
