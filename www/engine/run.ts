// A board's recorded search. The types here mirror those in `src/view/`.

import { type Area, type BoardHandle, SceneHandle } from "#wasm/bindings.js";
import type { Move } from "../api/types.js";
import { call, openJson } from "./wasm.js";

export type { Area };

/** A 0-based row, from the top, and column. */
export type Place = { row: number; column: number };
export type Spot = Place & { cell: number };

export type Hop = {
  from: Spot;
  landed: Spot;
  to: Spot;
  via: Move["via"];
  roll?: number;
  fresh: boolean;
  distance: number;
};

export type Facts = {
  puzzle: "snakes" | "maze";
  rows: number;
  columns: number;
  answer: string;
  stepCount: number;
  start: Spot;
  last: Spot;
  highest?: number;
  reached: number;
  sum: number;
  wallCount: number;
  linkCount: number;
  links: [Spot, Spot][];
  heatStops: [number, number, number, number, number];
};

export type Moment = {
  head: number;
  tail: number;
  current?: Spot;
  distance: number;
  layerStart: number;
  layerEnd: number;
  hop?: Hop;
  candidates: Spot[];
  front: Spot[];
  back: Spot[];
};

export const STATES = ["unseen", "frontier", "expanded", "wall", "landed"] as const;
export type State = (typeof STATES)[number];

export type Inspection = { spot: Spot; state: State; distance?: number; arrival?: Hop; jump?: number; portals: Spot[] };

export const GRAINS = ["move", "cell", "layer"] as const;
export type Grain = (typeof GRAINS)[number];

export type EditKind = "link" | "move" | "unlink" | "build" | "erase" | "exit" | "resize" | "clear" | "random";

/** The moves to a cell if they are few enough to draw one by one, and always its line: see `Scene::route_line`. */
export type Route = { cell: number; hops: Hop[]; line: Uint32Array };

/** The most steps whose moves are animated or listed one by one. */
const MAX_HOP_STEPS = 900;
const MAX_ROUTE_HOPS = 60;

export const leaps = (hop: Hop): boolean => hop.via !== "roll" && hop.via !== "walk";

export class Run {
  /** The board's canonical JSON. */
  readonly json: string;
  readonly facts: Facts;
  #scene: SceneHandle | undefined;
  #route: Route | undefined;

  /** Takes the handle over. */
  constructor(board: BoardHandle) {
    this.json = board.json();
    this.#scene = new SceneHandle(board);
    const summary = this.#scene.summary();
    const { outcome } = summary;
    this.facts = {
      ...summary,
      start: summary.source,
      highest: outcome.kind === "blocked" ? outcome.deadEnd?.cell : undefined,
      sum: outcome.kind === "measured" ? outcome.sum : 0,
      links: summary.links.map(({ from, to }) => [from, to]),
      heatStops: summary.heatStops as Facts["heatStops"],
    };
  }

  /** The search itself, which is made again if it was released. */
  get scene(): SceneHandle {
    this.#scene ??= new SceneHandle(openJson(this.json));
    return this.#scene;
  }

  /** Frees the wasm memory. */
  release(): void {
    this.#scene?.free();
    this.#scene = undefined;
  }

  moment(step: number): Moment {
    return this.scene.moment(step);
  }

  /** The moves of a beat: the one move of a single step, or else the discoveries, unless there are too many. */
  hops(since: number, step: number): Hop[] {
    const hops: Hop[] = step - since > MAX_HOP_STEPS ? [] : this.scene.hops(since, step);
    return hops.filter((hop) => hop.fresh || step - since === 1);
  }

  /** Whether the steps of a beat belong to more than one cell. */
  spansCells(since: number, step: number): boolean {
    return step - since > 1 && this.moment(since + 1).head < this.moment(step).head;
  }

  inspect(cell: number, step: number): Inspection {
    return this.scene.inspect(cell, step);
  }

  /** The route to a cell, if the search has found it by this step. */
  route(cell: number, step: number): Route | undefined {
    const { distance } = this.inspect(cell, step);
    if (distance === undefined) return undefined;
    if (this.#route?.cell !== cell) {
      const { opening } = this.scene.route(cell);
      this.#route = { cell, hops: distance > MAX_ROUTE_HOPS ? [] : opening, line: this.scene.routeLine() };
    }
    return this.#route;
  }

  /** The step `count` beats away. */
  beat(step: number, grain: Grain, count: number): number {
    return this.scene.beat(step, GRAINS.indexOf(grain), count);
  }

  spot(cell: number): Spot {
    return this.scene.spot(cell);
  }

  /** The cell nearest to a place. */
  spotAt({ row, column }: Place): Spot {
    return this.scene.spotAt(Math.max(0, row), Math.max(0, column));
  }

  /** The link that an edit on this cell takes hold of. */
  linkAt(cell: number): [Spot, Spot] | undefined {
    const link = this.scene.linkAt(cell);
    return link && [link.from, link.to];
  }

  /** The board after an edit. `numbers` are rows and columns, a size or a seed. */
  edited(kind: EditKind, numbers: number[]): BoardHandle {
    const { scene } = this;
    const [a = 0, b = 0, c = 0, d = 0] = numbers;
    const first = scene.spotAt(a, b).cell;
    const second = scene.spotAt(c, d).cell;
    const rows = Uint32Array.from(numbers.filter((_, n) => n % 2 === 0));
    const columns = Uint32Array.from(numbers.filter((_, n) => n % 2 === 1));
    const edits = {
      link: () => scene.link(first, second),
      move: () => scene.moveEnd(first, second),
      unlink: () => scene.unlink(first),
      build: () => scene.build(rows, columns),
      erase: () => scene.erase(rows, columns),
      exit: () => scene.exit(first),
      resize: () => scene.resize(a, b),
      clear: () => scene.clear(),
      random: () => scene.random(a, b, c),
    };
    return call(edits[kind]);
  }
}
