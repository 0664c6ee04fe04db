// Keys. They are bound to the widget, so they act only while it has the focus.

import { placeAt } from "../draw/viewport.js";
import type { Tool } from "./editor.js";
import type { Widget } from "./widget.js";

const ARROWS: Record<string, [across: number, down: number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const TOOL_KEYS: Record<string, Tool> = { m: "move", delete: "unlink", backspace: "unlink", w: "wall", e: "exit" };

export function bindKeyboard(widget: Widget): void {
  widget.root.addEventListener("keydown", (event) => {
    const action = actionFor(widget, event);
    if (!action) return;
    // A slide deck or a docs theme would otherwise act on the same key.
    event.preventDefault();
    event.stopPropagation();
    action();
  });
}

function actionFor(widget: Widget, event: KeyboardEvent): (() => void) | undefined {
  const { playback, editor, stage, options } = widget;
  const [key, target] = [event.key.toLowerCase(), event.target as Element];
  if (key === "escape")
    return widget.sheet || editor.tool || editor.isBusy || widget.selected ? () => back(widget) : undefined;
  if (event.altKey || target.matches("select, [type=number]")) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const direction = key === "y" || event.shiftKey ? 1 : -1;
    return options.editable && (key === "z" || key === "y") ? () => editor.travel(direction) : undefined;
  }
  const zoom = (factor: number) => (): void => widget.zoom(factor);
  const anywhere: Record<string, () => void> = {
    ",": () => widget.byHand(() => playback.back()),
    ".": () => widget.byHand(() => playback.forward()),
    "+": zoom(2),
    "=": zoom(2),
    "-": zoom(0.5),
    "0": zoom(0),
    "?": () => widget.toggleSheet("help"),
  };
  return anywhere[key] ?? (target === stage.canvas ? boardAction(widget, key, event.shiftKey) : undefined);
}

function boardAction(widget: Widget, key: string, isShifted: boolean): (() => void) | undefined {
  const { playback, editor, stage, selected } = widget;
  const [arrow, tool] = [ARROWS[key], TOOL_KEYS[key]];
  if (arrow) return () => (isShifted ? stage.page(...arrow) : moveCursor(widget, ...arrow));
  if (key === " ") return () => widget.togglePlay();
  if (key === "home" || key === "end") return () => widget.scrub(key === "home" ? playback.first : playback.last);
  if (!widget.options.editable || !selected) return undefined;
  if (key === "enter") return () => editor.tap(selected) || editor.use("link", selected);
  return tool && (() => editor.use(tool, selected));
}

/** The cursor first appears where the search starts, or in the middle of a zoomed view. */
function moveCursor(widget: Widget, across: number, down: number): void {
  const { run, selected, stage, editor } = widget;
  if (!run) return;
  const { view } = stage;
  const first = stage.isZoomed ? placeAt(view, { x: view.width / 2, y: view.height / 2 }) : run.facts.start;
  const spot = run.spotAt(selected ? { row: selected.row + down, column: selected.column + across } : first);
  widget.select(spot);
  editor.extend(spot);
  stage.reveal(spot);
}

/** Escape closes one thing at a time. */
function back(widget: Widget): void {
  if (widget.sheet) widget.toggleSheet(widget.sheet);
  else if (widget.editor.tool || widget.editor.isBusy) widget.editor.cancel();
  else widget.select(undefined);
}
