import { button, h, setText } from "../dom.js";
import type { EditKind, Run } from "../engine/run.js";
import type { Widget } from "../player/widget.js";
import { iconButtons, type Panel } from "./panel.js";

/** Resize, random board and clear. */
export function setupSheet(widget: Widget): Panel {
  const { editor, say } = widget;
  const texts: [Node, Parameters<typeof say>[0]][] = [];
  const worded = <Target extends Node>(node: Target, key: Parameters<typeof say>[0]): Target => {
    texts.push([node, key]);
    return node;
  };
  const field = () => h("input", { type: "number", min: "1", max: "999999999", required: "", value: "1" });
  const fields = { rows: field(), columns: field(), seed: field() };
  const apply = (kind: EditKind, inputs: HTMLInputElement[]): void => {
    editor.apply(
      kind,
      inputs.map((input) => input.valueAsNumber),
    );
    if (!widget.notice?.isError) widget.toggleSheet("setup");
  };
  const form = (kind: "resize" | "random", ...names: (keyof typeof fields)[]): HTMLFormElement => {
    const labels = names.map((name) => h("label", {}, worded(h("span"), name), fields[name]));
    const inputs = [fields.rows, fields.columns, ...(kind === "random" ? [fields.seed] : [])];
    // A sandboxed frame never submits a form, so the click does the work. Enter in a field clicks this too.
    const submit = worded(h("button"), kind);
    const node = h("form", {}, ...labels, submit);
    submit.addEventListener("click", (event) => {
      event.preventDefault();
      if (inputs.every((input) => input.reportValidity())) apply(kind, inputs);
    });
    return node;
  };
  const { close, relabel } = iconButtons(widget, { close: () => widget.toggleSheet("setup") });
  const clear = worded(
    button(() => apply("clear", [])),
    "clear",
  );
  let shown: Run | undefined;
  return {
    node: h("div", { class: "sheet setup" }, form("resize", "rows", "columns"), form("random", "seed"), clear, close),
    update({ run }) {
      relabel();
      for (const [node, key] of texts) setText(node, say(key));
      if (run === shown) return;
      // Another press of Random should give another board.
      if (shown) fields.seed.stepUp();
      [shown, fields.rows.valueAsNumber, fields.columns.valueAsNumber] = [run, run.facts.rows, run.facts.columns];
    },
  };
}
