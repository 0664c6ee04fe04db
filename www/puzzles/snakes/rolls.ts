// A roll: its arrow, its die and its token.

import { arc, type Curve, ease, length, part, progress } from "../../draw/geometry.js";
import { arrowWidth, trimmed } from "../../draw/marks.js";
import { circle } from "../../draw/paths.js";
import type { Pen } from "../../draw/pen.js";
import { type Hop, isLeap, type PlacedLink } from "../../engine/types.js";
import { jumpCurve } from "./jumps.js";

/** The pips of each face, as places 0 to 8 on a three-by-three grid. */
const FACES = ["4", "26", "246", "0268", "02468", "023568"];
/** Below this cell size there is no room for a die. */
const SMALLEST_DIE = 22;

/** The phases at which the roll ends, the jump begins and the token arrives. */
export function timing(hop: Hop): { rolled: number; leaves: number; arrives: number } {
  return isLeap(hop) ? { rolled: 0.3, leaves: 0.38, arrives: 0.86 } : { rolled: 0.72, leaves: 0.72, arrives: 0.72 };
}

export const jumpOf = ({ landed, to, via }: Hop): PlacedLink => ({ from: landed, to, via });

/** A roll's arrow runs along the line above its row, where no text is, and then turns into its square. */
export function rollArrow(pen: Pen, { from, landed }: Hop): Curve {
  const rowsUp = from.row - landed.row;
  // On a narrow board, a roll may pass whole rows.
  if (rowsUp > 1) return trimmed(pen, arc(pen.at(from, 0.3), pen.at(landed, 0.3), -pen.size * 0.15), 0.1);
  const start = pen.at(from, 0.28, -0.24);
  const end = pen.at(landed, 0.28, rowsUp === 0 ? -0.2 : 0.22);
  const lane = pen.at(from, 0, -0.5).y;
  // The share of the curve that each turn takes.
  const turn = Math.min(0.5, (pen.size * 0.45) / (Math.abs(end.x - start.x) || 1));
  return (t) => {
    const leaving = Math.max(0, 1 - t / turn) ** 2;
    const entering = Math.max(0, 1 - (1 - t) / turn) ** 2;
    const across = t - (turn / 2.4) * (entering - leaving);
    const share = (across - turn / 2.4) / (1 - turn / 1.2);
    return { x: start.x + (end.x - start.x) * share, y: lane + (start.y - lane) * leaving + (end.y - lane) * entering };
  };
}

/** The arrow of a roll, drawn as far as `share`. */
export function drawRoll(pen: Pen, hop: Hop, colour: string, share = 1, dash = 0): void {
  if (share > 0.02) pen.arrow(part(rollArrow(pen, hop), 0, share), colour, arrowWidth(pen), dash);
}

/** The die of a roll, where its arrow leaves the square. */
export function drawDie(pen: Pen, hop: Hop, colour: string, turn = 0): void {
  if (pen.size < SMALLEST_DIE) return;
  const { x, y } = pen.at(hop.from, 0.3, -0.32);
  const side = Math.max(10, pen.unit * 0.27);
  const face = new Path2D();
  face.roundRect(-side / 2, -side / 2, side, side, side * 0.22);
  const pips = new Path2D();
  for (const pip of Array.from(FACES[(hop.roll ?? 0) - 1] ?? "", Number)) {
    circle({ x: ((pip % 3) - 1) * side * 0.26, y: (Math.floor(pip / 3) - 1) * side * 0.26 }, side * 0.095, pips);
  }
  pen.context.save();
  pen.context.translate(x, y);
  pen.context.rotate(turn);
  pen.fill(face, pen.theme.background);
  pen.stroke(face, colour, Math.max(1.2, side * 0.08));
  pen.fill(pips, colour);
  pen.context.restore();
}

/** The token hops over the squares that it passes. */
function hopCurve(pen: Pen, { from, landed }: Hop): Curve {
  const a = pen.at(from);
  const b = pen.at(landed);
  return arc(a, b, Math.min(pen.size * 0.5, length(a, b) * 0.25) * Math.sign(b.x - a.x));
}

export function drawToken(pen: Pen, hop: Hop, phase: number): void {
  const { rolled, leaves, arrives } = timing(hop);
  const along = progress(phase, leaves, arrives);
  // A slide gathers speed; a climb is steady, with a pull at each rung.
  const travelled = hop.via === "snake" ? ease(along ** 1.4) : ease(along) + Math.sin(along * Math.PI * 10) * 0.008;
  const isJumping = isLeap(hop) && phase > leaves;
  const point = isJumping
    ? jumpCurve(pen, jumpOf(hop))(travelled)
    : hopCurve(pen, hop)(ease(progress(phase, 0, rolled)));
  const appearing = ease(progress(phase, 0, rolled * 0.2));
  const vanishing = 1 - ease(progress(phase, arrives, 0.98));
  pen.token(point, Math.min(appearing, vanishing) * (hop.fresh ? 1 : 0.65));
}
