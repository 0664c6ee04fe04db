// A change of layout, as a layout of its own: each cell is somewhere on its way from the old place to the new.

import type { Run } from "../../engine/run.js";
import type { Spot } from "../../engine/types.js";
import { between, type Curve, ease, lerp, progress } from "../geometry.js";
import type { Layout, Slot, Style } from "./layout.js";

/** The share of the change for which any one cell is under way. Cells set off in turn. */
const FLIGHT = 0.55;
/** On a board with more cells than this, only so many fly, evenly sampled. */
const MAX_FLYING = 2500;

/** The cells to fly: those on show in either layout, or a sample where the backdrop stands for them. */
function flyingCells(from: Layout, to: Layout, run: Run): number[] {
  const { last } = run.summary;
  const shown = [...from.cells(), ...to.cells()];
  if (from.style.tiles > 0 && to.style.tiles > 0) return [...new Set(shown)];
  // Steps of the golden ratio spread a sample evenly over rows and columns.
  const count = Math.min(MAX_FLYING, last.cell);
  const sampled = (n: number): number => (count === last.cell ? n : Math.floor(((n * 0.6180339887) % 1) * last.cell));
  return [...new Set([...shown, ...Array.from({ length: count }, (_, n) => sampled(n) + 1)])];
}

/** `unrolls` says that the change is between the board and the line. */
export function morph(from: Layout, to: Layout, share: number, run: Run, unrolls: boolean): Layout {
  const { columns } = run.summary;
  const overall = ease(share);
  const nearer = share < 0.5 ? from : to;
  const turn = (spot: Spot): number => Math.max(from.turn(spot), to.turn(spot));

  const style = { ...from.style };
  for (const key of Object.keys(style) as (keyof Style)[]) style[key] = lerp(from.style[key], to.style[key], overall);
  // Lines between cells would be a tangle in flight, so they go early and come late.
  const leaving = 1 - progress(share, 0, 0.3);
  const coming = progress(share, 0.7, 1);
  style.parents = from.style.parents * leaving + to.style.parents * coming;
  if (!unrolls) style.links = from.style.links * leaving + to.style.links * coming;
  style.tiles = Math.max(from.style.tiles * leaving, to.style.tiles * coming, Math.min(1 - leaving, 1 - coming) * 3);

  function slot(spot: Spot): Slot {
    const a = from.slot(spot);
    const b = to.slot(spot);
    // A cell that one of the layouts hides fades where it stands.
    if (b.presence === 0) return { ...a, presence: a.presence * leaving };
    if (a.presence === 0) return { ...b, presence: b.presence * coming };
    const start = turn(spot) * (1 - FLIGHT);
    const t = ease(progress(share, start, start + FLIGHT));
    const { x, y } = between(a, b, t);
    const width = lerp(a.width, b.width, t);
    // A row that runs backwards swings round its middle, so that its cells do not pass through each other.
    const reversal = unrolls && spot.cell > 0 ? spot.column - ((spot.cell - 1) % columns) : 0;
    const swing = Math.sin(Math.PI * t) * reversal * width * 0.35;
    return { x, y: y + swing, width, height: lerp(a.height, b.height, t), presence: lerp(a.presence, b.presence, t) };
  }

  /** A curve between the two shapes, with its ends pinned to its cells. */
  function blended(a: Curve, b: Curve, first: Spot, last: Spot): Curve {
    const shape: Curve = (t) => between(a(t), b(t), overall);
    const pull = (spot: Spot, t: number) => ({ x: slot(spot).x - shape(t).x, y: slot(spot).y - shape(t).y });
    const [atStart, atEnd] = [pull(first, 0), pull(last, 1)];
    return (t) => {
      const { x, y } = shape(t);
      return { x: x + lerp(atStart.x, atEnd.x, t), y: y + lerp(atStart.y, atEnd.y, t) };
    };
  }

  return {
    style,
    cells: () => flyingCells(from, to, run),
    slot,
    nearest: nearer.nearest,
    beside: to.beside,
    legs(hop) {
      const after = to.legs(hop);
      const stops = after.length > 1 ? [hop.from, hop.landed, hop.to] : [hop.from, hop.to];
      return from
        .legs(hop)
        .map((leg, n) => blended(leg, after[n] ?? leg, stops[n] ?? hop.from, stops[n + 1] ?? hop.to));
    },
    link(link) {
      const a = from.link(link) ?? to.link(link);
      return a && blended(a, to.link(link) ?? a, link.from, link.to);
    },
    turn,
    drawBackdrop(pen, shown) {
      pen.faded(leaving, () => from.drawBackdrop(pen, shown));
      pen.faded(coming, () => to.drawBackdrop(pen, shown));
    },
  };
}
