// Turns drags, taps and keys into edits. The rules of an edit are in `src/edit.rs`.

import type { BoardHandle } from "#wasm/bindings.js";
import { BoardError } from "../api/error.js";
import type { Preview } from "../draw/frame.js";
import type { EditKind, Facts, Place, Spot } from "../engine/run.js";
import { openJson } from "../engine/wasm.js";
import { nameOf } from "../panels/words.js";
import { explain } from "../strings/errors.js";
import { History } from "./history.js";
import type { Widget } from "./widget.js";

export const TOOLS = ["link", "move", "unlink", "wall", "exit"] as const;
export type Tool = (typeof TOOLS)[number];

/** An edit that has its first cell. A "move" also has the link that it holds. */
type Gesture = { kind: EditKind; anchor: Spot; target: Spot; link?: [Spot, Spot]; stroke: Place[] };

/** The cells after `from` up to `to`. Each shares a side with the last, so a wall of them has no gaps. */
export function line(from: Place, to: Place): Place[] {
  const [rows, columns] = [Math.abs(to.row - from.row), Math.abs(to.column - from.column)];
  const [down, across] = [Math.sign(to.row - from.row), Math.sign(to.column - from.column)];
  const places: Place[] = [];
  for (let [row, column] = [0, 0]; row + column < rows + columns; ) {
    if ((column + 0.5) * rows < (row + 0.5) * columns) column++;
    else row++;
    places.push({ row: from.row + row * down, column: from.column + column * across });
  }
  return places;
}

export class Editor {
  history = new History();
  /** The tool that the next tap will use. */
  tool: Tool | undefined;
  #gesture: Gesture | undefined;

  constructor(private readonly widget: Widget) {}

  get isBusy(): boolean {
    return this.#gesture !== undefined;
  }

  get preview(): Preview | undefined {
    if (!this.#gesture) return undefined;
    const { kind, anchor, target, link, stroke } = this.#gesture;
    if (kind === "build" || kind === "erase") return { kind, places: stroke };
    if (kind === "exit") return { kind, to: target };
    const movesStart = link?.[0].cell === anchor.cell;
    return { kind: "link", from: movesStart ? target : (link?.[0] ?? anchor), to: movesStart ? link[1] : target };
  }

  /** A tool's button: it acts on the selected cell, or else waits for a tap. */
  choose(tool: Tool): void {
    const [{ widget }, wasChosen] = [this, this.tool === tool];
    this.cancel();
    if (wasChosen) return;
    if (widget.selected && tool !== "wall") {
      this.use(tool, widget.selected);
      if (!this.isBusy) widget.select(undefined);
    } else {
      this.tool = tool;
      widget.notify(() => widget.say(`ask-${tool}`));
    }
  }

  /** Applies a tool to a cell. A link then waits for its second cell. */
  use(tool: Tool, spot: Spot): void {
    const { widget } = this;
    this.begin(spot, tool);
    if (tool !== "link" && !this.#gesture?.link) {
      this.finish();
      return;
    }
    this.tool = tool;
    widget.notify(() => widget.say("ask-target", { cell: widget.run ? nameOf(widget.run, spot) : "" }));
  }

  /** A tap, or Enter. Returns whether a tool or a half-made edit took it. */
  tap(spot: Spot): boolean {
    const { tool, isBusy } = this;
    if (isBusy) {
      this.extend(spot);
      this.finish();
    } else if (tool) {
      this.use(tool, spot);
    }
    return isBusy || tool !== undefined;
  }

  /** Takes hold of a cell. With no tool, what is on the cell decides. */
  begin(anchor: Spot, tool = this.tool): void {
    const { run } = this.widget;
    if (!run) return;
    const link = !tool || tool === "move" ? run.linkAt(anchor.cell) : undefined;
    const isWall = run.inspect(anchor.cell, 0).state === "wall";
    const isExit = run.facts.puzzle === "maze" && run.facts.start.cell === anchor.cell;
    const chosen = tool ?? (link ? "move" : isWall ? "wall" : isExit ? "exit" : "link");
    const kind = chosen === "wall" ? (isWall ? "erase" : "build") : chosen;
    this.#gesture = { kind, anchor, target: anchor, link, stroke: [anchor] };
    this.widget.invalidate();
  }

  extend(target: Spot): void {
    const gesture = this.#gesture;
    if (!gesture || gesture.target.cell === target.cell) return;
    if (gesture.kind === "build" || gesture.kind === "erase") gesture.stroke.push(...line(gesture.target, target));
    gesture.target = target;
    this.widget.invalidate();
  }

  finish(): void {
    if (!this.#gesture) return;
    const { kind, anchor, target, stroke } = this.#gesture;
    const places = kind === "build" || kind === "erase" ? stroke : kind === "exit" ? [target] : [anchor, target];
    this.#gesture = undefined;
    if (this.tool !== "wall") this.tool = undefined;
    this.apply(
      kind,
      places.flatMap(({ row, column }) => [row, column]),
    );
  }

  /** Lets go of a half-made edit, and of the tool unless told to keep it. */
  cancel(keptTool?: Tool): void {
    [this.#gesture, this.tool] = [undefined, keptTool];
    this.widget.notify(undefined);
  }

  apply(kind: EditKind, numbers: number[]): void {
    const { widget } = this;
    try {
      if (widget.run) this.commit(widget.run.edited(kind, numbers), kind);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      widget.notify(() => explain(error, widget.language), true);
    }
  }

  /** Replaces the board in a way that can be undone. Without `kind` it is a new board, shown from its start. */
  commit(board: BoardHandle, kind?: EditKind): void {
    this.#show(board, kind);
  }

  travel(direction: -1 | 1): void {
    const board = this.widget.run && this.history.travel(direction, this.widget.run.json);
    if (board) this.#show(openJson(board), "travel");
  }

  #show(board: BoardHandle, cause?: EditKind | "travel"): void {
    const { widget } = this;
    const [before, { step }] = [widget.run, widget.playback];
    const after = widget.show(board, !cause ? 0 : step === before?.facts.stepCount ? Infinity : step);
    const isChanged = before?.json !== after.json;
    if (before && isChanged && cause !== "travel") this.history.record(before.json);
    this.cancel(cause && this.tool === "wall" && after.facts.puzzle === "maze" ? "wall" : undefined);
    if (!cause) return;
    if (before?.facts.puzzle === after.facts.puzzle) {
      const dropped = cause === "resize" ? before.facts.linkCount - after.facts.linkCount : 0;
      widget.notify(
        () => this.#effect(before.facts, after.facts) + (dropped ? widget.say("dropped", { count: dropped }) : ""),
      );
    }
    if (isChanged) widget.emit("bfs-change", { board: JSON.parse(after.json) });
  }

  #effect(before: Facts, after: Facts): string {
    const changed = after.answer === "-1" ? "effect-blocked" : (`effect-${after.puzzle}` as const);
    const key = after.answer === before.answer ? "effect-none" : changed;
    return this.widget.say(key, { before: before.answer, after: after.answer });
  }
}
