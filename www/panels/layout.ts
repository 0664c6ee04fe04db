// Puts the panels together, and updates them when what they show has changed.

import { h, setAttribute, setText } from "../dom.js";
import { prefersDark } from "../player/surroundings.js";
import type { Widget } from "../player/widget.js";
import { explain } from "../strings/errors.js";
import { captionPanel } from "./caption.js";
import { codePanel } from "./code.js";
import { controlsPanel } from "./controls.js";
import { helpSheet } from "./help.js";
import { inspectorPanel } from "./inspector.js";
import { legendPanel } from "./legend.js";
import { changeDetector } from "./panel.js";
import { queuePanel } from "./queue.js";
import { setupSheet } from "./setup.js";
import { toolsPanel } from "./tools.js";
import { zoomPanel } from "./zoom.js";

/** Up to this many cells a side, a board is readable without the zoom buttons. */
const SMALL_SIDE = 12;

export function buildLayout(widget: Widget): () => void {
  const { root, stage, playback, editor } = widget;
  const [tools, zoom, help, setup] = [toolsPanel(widget), zoomPanel(widget), helpSheet(widget), setupSheet(widget)];
  const [caption, controls, inspector] = [captionPanel(widget), controlsPanel(widget), inspectorPanel(widget)];
  const [queue, code, legend] = [queuePanel(widget), codePanel(widget), legendPanel(widget)];
  const message = h("p", { class: "message", part: "message", role: "alert" });
  const board = h(
    "div",
    { class: "stage" },
    h("div", { class: "canvas" }, stage.canvas),
    zoom.node,
    help.node,
    setup.node,
  );
  const side = h(
    "div",
    { class: "side", role: "group", tabindex: "0" },
    inspector.node,
    queue.node,
    code.node,
    legend.node,
  );
  root.append(message, board, caption.node, controls.node, tools.node, side, widget.speech);

  const hasChanged = changeDetector();
  return () => {
    const { run, error, options, language, selected, notice, sheet } = widget;
    const { beat, isPlaying, grain, speed, first, last } = playback;
    const state: unknown[] = [
      run,
      error,
      options,
      selected,
      notice,
      sheet,
      widget.overlay,
      editor.tool,
      stage.isZoomed,
    ];
    state.push(beat?.step, beat?.since, isPlaying, grain, speed, first, last, editor.history.canUndo);
    if (!hasChanged(...state)) return;

    const has = (panel: string): boolean => options.panels.includes(panel);
    setAttribute(root, "lang", language === "zh" ? "zh-Hans" : "en");
    root.classList.toggle("dark", options.theme === "dark" || (options.theme !== "light" && prefersDark()));
    root.classList.toggle("split", Boolean(run) && (has("queue") || has("code")));
    setText(message, error ? explain(error, language) : run ? "" : widget.say("no-board"));
    message.hidden = !message.textContent;
    board.hidden = !run;
    side.hidden = !run || !(has("queue") || has("code") || has("caption"));

    const { rows = 1, columns = 1, puzzle = "snakes" } = run?.facts ?? {};
    root.style.setProperty("--aspect", `${rows / columns}`);
    root.classList.toggle("heat", puzzle === "maze" && beat?.step === run?.facts.stepCount);
    stage.canvas.classList.toggle("painting", editor.tool === "wall");
    stage.canvas.classList.toggle("editable", options.editable);
    setAttribute(stage.canvas, "aria-label", widget.say(`board-${puzzle}`, { rows, columns }));
    setAttribute(side, "aria-label", widget.say("details"));

    const visibility = [
      [tools, options.editable],
      [zoom, has("controls") && (stage.isZoomed || Math.max(rows, columns) > SMALL_SIDE)],
      [help, sheet === "help"],
      [setup, sheet === "setup" && options.editable],
      [caption, has("caption") || options.editable],
      [controls, has("controls")],
      [inspector, selected !== undefined],
      [queue, has("queue")],
      [code, has("code")],
      [legend, !side.hidden],
    ] as const;
    for (const [panel, isWanted] of visibility) {
      panel.node.toggleAttribute("hidden", !beat || !isWanted);
      if (beat && isWanted) panel.update(beat);
    }
  };
}
