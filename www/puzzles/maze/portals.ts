// Portals: a whirl around each end, in the portal's colour and with its letter, and the teleport between them.

import { type Curve, clamp, ease, type Point, progress, toward, trimmed } from "../../draw/geometry.js";
import { THREE_LINES } from "../../draw/labels.js";
import { circle, polyline, trace } from "../../draw/paths.js";
import type { Box, Pen } from "../../draw/pen.js";
import { PORTAL_COLOURS } from "../../draw/theme.js";
import type { Pose } from "../../draw/token.js";

const TURN = 2 * Math.PI;
/** The times in a teleport at which the token has gone in, and comes out. */
const GONE = 0.3;
const EMERGES = 0.72;
/** The most letters that a hub has room for. */
const MAX_LETTERS = 5;

/** Portals are numbered from 1, in the order of the input. */
export const colourOf = ({ theme }: Pen, portal: number): string =>
  theme[PORTAL_COLOURS[(portal - 1) % PORTAL_COLOURS.length] ?? "portal"];

/** A, B, … Z, AA, AB, … */
function letterOf(portal: number): string {
  const rest = Math.floor((portal - 1) / 26);
  return (rest > 0 ? letterOf(rest) : "") + String.fromCharCode(65 + ((portal - 1) % 26));
}

/** A whirl goes round the distance alone where there is room for that, and otherwise round the whole cell. */
export const whirlRadius = ({ size }: Pen): number => Math.max(size * (size >= THREE_LINES ? 0.27 : 0.5), 5);

/** Tapering arms that spiral inwards. A hub has an arm in the colour of each of its portals. */
export function drawWhirl(pen: Pen, centre: Point, colours: string[], spin = 0, scale = 1): void {
  const radius = whirlRadius(pen) * scale;
  const arms = colours.length * Math.ceil(3 / colours.length);
  const shares = Array.from({ length: 13 }, (_, n) => n / 12);
  pen.faded(0.75, () => pen.stroke(circle(centre, radius), pen.theme.background, radius * 0.42));
  for (let arm = 0; arm < arms; arm++) {
    const side = (outwards: number): Point[] =>
      shares.map((t) => {
        const thickness = Math.sin(Math.PI * t ** 0.6) * Math.max(0.11, 0.9 / radius);
        return toward(centre, spin + ((arm + t * 1.7) * TURN) / arms, radius * (1.17 - 0.4 * t + outwards * thickness));
      });
    pen.fill(polyline([...side(1), ...side(-1).reverse()]), colours[arm % colours.length] ?? "");
  }
}

/** The letters of a cell's portals stand round its whirl, from the bottom right. `more` counts those not listed. */
export function drawLetters(pen: Pen, centre: Point, portals: number[], more: number): void {
  const font = clamp(pen.size * 0.17, 7.5, 13 * pen.surface.textScale);
  const orbit = whirlRadius(pen) + font * 0.75;
  const listed = portals.slice(0, portals.length + more > MAX_LETTERS ? MAX_LETTERS - 1 : MAX_LETTERS);
  const unlisted = portals.length + more - listed.length;
  const marks = listed.map((portal) => ({ text: letterOf(portal), colour: colourOf(pen, portal) }));
  if (unlisted > 0) marks.push({ text: `+${unlisted}`, colour: pen.theme.muted });
  const spacing = (font * 1.75) / orbit;
  marks.forEach(({ text, colour }, n) => {
    pen.pill(text, toward(centre, TURN / 8 + ((marks.length - 1) / 2 - n) * spacing, orbit), colour, font);
  });
}

/** Where the label fills the cell there is no room for a whirl, and the cell's edge takes the portal's colour. */
export function drawEdge(pen: Pen, box: Box, colour: string): void {
  pen.stroke(pen.tile(box, 0.5), colour, Math.min(2, pen.size * 0.15));
}

/** The token spins into one end, crosses as a spark, and bursts from the other. */
export function teleporting(time: number): Pose {
  const gone = ease(progress(time, 0.05, GONE));
  const out = progress(time, EMERGES, 1);
  const scale = 1 - gone + ease(out) + 0.5 * Math.sin(out * Math.PI);
  return { along: ease(progress(time, GONE, EMERGES)), scale, tilt: gone * TURN };
}

/** The line between two ends. While a token takes it, the ends whirl and a spark runs along it. */
export function drawPassage(pen: Pen, curve: Curve, colour: string, margin: number, time: number): void {
  const width = Math.max(1.6, pen.unit * 0.035);
  pen.cased(trace(trimmed(curve, margin)), colour, width, width * 1.6);
  if (time <= 0 || time >= 1) return;
  const { along } = teleporting(time);
  const drawing = Math.sin(progress(time, 0, GONE * 1.3) * Math.PI);
  const burst = progress(time, EMERGES - 0.04, 1);
  pen.faded(drawing * 3, () => drawWhirl(pen, curve(0), [colour], time * 5 * TURN, 1 + drawing * 0.5));
  for (let lag = 0; lag < 6 && along > 0 && along < 1; lag++) {
    pen.fill(circle(curve(Math.max(0, along - lag * 0.025)), pen.unit * (0.11 - lag * 0.016)), colour);
  }
  if (burst === 0) return;
  const rays = new Path2D();
  for (let angle = 0; angle < TURN - 0.1; angle += TURN / 10) {
    const reach = (share: number): Point => toward(curve(1), angle, whirlRadius(pen) + pen.unit * 0.55 * share);
    polyline([reach(burst ** 2), reach(Math.sqrt(burst))], rays);
  }
  pen.stroke(rays, colour, width * 1.6 * (1 - burst) + 0.5);
}
