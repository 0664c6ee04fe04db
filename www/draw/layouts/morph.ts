// A change of layout, as a layout of its own: each cell is somewhere on its way from the old place to the new.

import type { Run } from "../../engine/run.js";
import type { Spot } from "../../engine/types.js";
import { between, type Curve, ease, lerp, type Point, progress } from "../geometry.js";
import type { Layout, Slot, Style } from "./layout.js";

/** The share of the change for which any one cell is under way, where cells set off in turn. */
const FLIGHT = 0.5;
/** The share at each end in which what does not travel fades out, or in. */
const FADE = 0.22;
/** On a board with more cells than this, only so many fly, evenly sampled. */
const MAX_FLYING = 2500;

/** A cell's way between two slots. */
export type Way = (spot: Spot, from: Slot, to: Slot) => Slot;

/** The cells to fly: all, or those on show in either layout with a sample of the rest. */
function flyingCells(from: Layout, to: Layout, run: Run): number[] {
  const { last } = run.summary;
  const count = Math.min(MAX_FLYING, last.cell);
  // Steps of the golden ratio spread a sample evenly over rows and columns.
  const sampled = (n: number): number => (count === last.cell ? n : Math.floor(((n * 0.6180339887) % 1) * last.cell));
  return [...new Set([...Array.from({ length: count }, (_, n) => sampled(n) + 1), ...from.cells(), ...to.cells()])];
}

/** Cells fly straight and in turn, unless they are given a `way`. */
export function morph(from: Layout, to: Layout, share: number, run: Run, way?: Way): Layout {
  const overall = ease(share);
  const leaving = 1 - progress(share, 0, FADE);
  const coming = progress(share, 1 - FADE, 1);
  const underWay = 1 - Math.max(leaving, coming);
  const turn = to.turn ?? from.turn;

  function slot(spot: Spot): Slot {
    const a = from.slot(spot);
    const b = to.slot(spot);
    if (way) return way(spot, a, b);
    // A cell that one of the layouts hides fades where it stands.
    if (b.presence === 0) return { ...a, presence: a.presence * leaving };
    if (a.presence === 0) return { ...b, presence: b.presence * coming };
    const start = turn ? turn(spot) * (1 - FLIGHT) : 0;
    const t = ease(progress(share, start, turn ? start + FLIGHT : 1));
    const mix = (key: keyof Slot): number => lerp(a[key], b[key], t);
    return { x: mix("x"), y: mix("y"), width: mix("width"), height: mix("height"), presence: mix("presence") };
  }

  const style = { ...from.style };
  for (const key of Object.keys(style) as (keyof Style)[]) style[key] = lerp(from.style[key], to.style[key], overall);
  // In flight a cell shows only its label, by which the eye follows it. Lines between cells would be a tangle.
  const faded = (key: keyof Style): number => from.style[key] * leaving + to.style[key] * coming;
  style.parents = faded("parents");
  style.distances = faded("distances");
  // Links stay with their cells while the whole board unrolls in view.
  style.links = way && from.cells().length === to.cells().length ? 1 : faded("links");
  style.centredLabels = faded("centredLabels") + underWay;
  style.tiles = faded("tiles") + underWay;
  if (way) {
    const { width, height } = slot(run.summary.source);
    const size = Math.min(width, height);
    Object.assign(style, {
      size,
      girth: Math.min(style.girth, 14 + size * 1.5),
      linkStart: (height / 2) * style.centredLabels,
    });
    style.linkEnd = Math.max(style.linkStart, size * 0.26);
  }

  /** A curve between the two shapes, with its ends pinned to its cells where those are on show. */
  function blended(a: Curve, b: Curve, first: Spot, last: Spot): Curve {
    const shape: Curve = (t) => between(a(t), b(t), overall);
    const pull = (spot: Spot, t: number): Point => {
      const { x, y, presence } = slot(spot);
      return { x: (x - shape(t).x) * presence, y: (y - shape(t).y) * presence };
    };
    const atStart = pull(first, 0);
    const atEnd = pull(last, 1);
    return (t) => {
      const { x, y } = shape(t);
      return { x: x + lerp(atStart.x, atEnd.x, t), y: y + lerp(atStart.y, atEnd.y, t) };
    };
  }

  return {
    style,
    cells: () => flyingCells(from, to, run),
    slot,
    nearest: (share < 0.5 ? from : to).nearest,
    beside: to.beside,
    legs(hop) {
      const after = to.legs(hop);
      return from.legs(hop).map((leg, n) => {
        const first = n === 0 ? hop.from : hop.landed;
        return blended(leg, after[n] ?? leg, first, n === after.length - 1 ? hop.to : hop.landed);
      });
    },
    link(link) {
      const a = from.link(link) ?? to.link(link);
      return a && blended(a, to.link(link) ?? a, link.from, link.to);
    },
    drawBackdrop(pen, shown) {
      pen.faded(leaving, () => from.drawBackdrop(pen, shown));
      pen.faded(coming, () => to.drawBackdrop(pen, shown));
    },
  };
}
