import { button, h, setAttribute, setText } from "../dom.js";
import { TOOLS } from "../player/editor.js";
import type { Widget } from "../player/widget.js";
import { iconButtons, type Panel } from "./panel.js";

/** The editing buttons, with which taps alone can make any edit. */
export function toolsPanel(widget: Widget): Panel {
  const { editor, say } = widget;
  const tools = TOOLS.map((tool) => ({
    tool,
    node: button(() => {
      editor.choose(tool);
      // What the tool now waits for is a cell, which the keyboard picks on the board.
      if (editor.tool) widget.stage.canvas.focus({ preventScroll: true });
    }),
  }));
  const setup = button(() => widget.toggleSheet("setup"));
  const { undo, redo, relabel } = iconButtons(widget, { undo: () => editor.travel(-1), redo: () => editor.travel(1) });
  return {
    node: h("div", { class: "tools", part: "tools" }, ...tools.map(({ node }) => node), setup, undo, redo),
    update({ run: { facts } }) {
      for (const { tool, node } of tools) {
        setText(node, say(tool === "link" ? `add-${facts.puzzle}` : `tool-${tool}`));
        setAttribute(node, "aria-pressed", editor.tool === tool);
        node.hidden = facts.puzzle !== "maze" && (tool === "wall" || tool === "exit");
      }
      relabel();
      setText(setup, say("setup"));
      setAttribute(setup, "aria-expanded", widget.sheet === "setup");
      // Not `disabled`, which would drop the keyboard's focus on the last undo.
      setAttribute(undo, "aria-disabled", !editor.history.canUndo);
      setAttribute(redo, "aria-disabled", !editor.history.canRedo);
    },
  };
}
