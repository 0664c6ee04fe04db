import { button, h, put, setAttribute, setText } from "../dom.js";
import { puzzleOf } from "../puzzles/index.js";
import type { Tool } from "../puzzles/puzzle.js";
import { redo, undo } from "../state/editing.js";
import { canEdit, chooseTool } from "../state/gestures.js";
import { EMPTY_HISTORY } from "../state/history.js";
import { toggleSheet } from "../state/reader.js";
import { EDITING } from "../strings/editing.js";
import { pick } from "../strings/phrase.js";
import { iconButton } from "./icons.js";
import { changeDetector, type Panel, type PanelContext } from "./panel.js";

/** The editing buttons, with which taps alone can make any edit. */
export function toolsPanel({ store, focusBoard }: PanelContext): Panel {
  const toolButton = ({ name }: Tool): HTMLElement =>
    button(() => {
      store.dispatch(chooseTool, name);
      // What the tool now waits for is a cell, which the keyboard picks on the board.
      if (store.state.tool) focusBoard();
    });
  const offered = h("span");
  const setup = button(() => store.apply(toggleSheet, "setup"));
  const undoButton = iconButton("undo", () => store.dispatch(undo));
  const redoButton = iconButton("redo", () => store.dispatch(redo));
  const historySlot = h("slot", { name: "history", class: "history" }, undoButton, redoButton);
  historySlot.addEventListener("slotchange", () => {
    const isPagesOwn = historySlot.assignedNodes().length > 0;
    store.apply((state) => ({ ...state, history: isPagesOwn ? undefined : (state.history ?? EMPTY_HISTORY) }));
  });
  const isNewPuzzle = changeDetector();
  return {
    node: h("div", { class: "tools", part: "tools" }, offered, setup, historySlot),
    isShown: canEdit,
    update({ run, tool: chosen, sheet, history, language }) {
      const { tools } = puzzleOf(run);
      if (isNewPuzzle(tools)) put(offered, ...tools.map(toolButton));
      tools.forEach((tool, n) => {
        const node = offered.children[n] as Element;
        setText(node, pick(tool.label, language));
        setAttribute(node, "aria-pressed", "isOn" in tool ? tool.isOn(run.summary) : chosen === tool.name);
      });
      setText(setup, pick(EDITING.setup, language));
      setAttribute(setup, "aria-expanded", sheet === "setup");
      // Not `disabled`, which would drop the keyboard's focus on the last undo.
      setAttribute(undoButton, "aria-disabled", !history?.past.length);
      setAttribute(redoButton, "aria-disabled", !history?.future.length);
    },
  };
}
