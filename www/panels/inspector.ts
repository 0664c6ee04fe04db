import { h, put } from "../dom.js";
import type { Facts, Spot } from "../engine/run.js";
import type { Widget } from "../player/widget.js";
import type { Say } from "../strings/phrase.js";
import type { WidgetKey } from "../strings/widget.js";
import { iconButtons, type Panel } from "./panel.js";
import { nameOf, routeText, stateKey, titleOf } from "./words.js";

/** The working from a square's index to its row and column, which is where most solutions go wrong. */
function working({ rows, columns }: Facts, { cell, row, column }: Spot, say: Say<WidgetKey>): string[] {
  const index = cell - 1;
  const [q, r] = [Math.floor(index / columns), index % columns];
  return [
    `q = ${index} // ${columns} = ${q}, r = ${index} % ${columns} = ${r}`,
    `row = ${rows} - 1 - q = ${row}`,
    `# ${say(q % 2 ? "odd" : "even")}`,
    `column = ${q % 2 ? `${columns} - 1 - r` : "r"} = ${column}`,
  ];
}

/** Everything about the selected cell. */
export function inspectorPanel(widget: Widget): Panel {
  const { say } = widget;
  const { close, relabel } = iconButtons(widget, {
    close() {
      widget.select(undefined);
      widget.stage.canvas.focus({ preventScroll: true });
    },
  });
  const body = h("div");
  return {
    node: h("div", { class: "inspector", part: "inspector" }, close, body),
    update({ run, step }) {
      if (!widget.selected) return;
      const { spot, state, distance, arrival, jump, portals } = run.inspect(widget.selected.cell, step);
      const hops = run.route(spot.cell, step)?.hops ?? [];
      const facts: [WidgetKey, string | false | undefined][] = [
        ["index", `${spot.cell - 1} · [${spot.row}][${spot.column}]`],
        [
          distance === undefined ? "state" : "distance",
          (distance === undefined ? "" : `${distance} · `) + say(stateKey(run, state, step)),
        ],
        ["parent", arrival && nameOf(run, arrival.from)],
        ["route", arrival && (hops.length > 0 ? routeText(run, hops) : say("moves", { count: arrival.distance }))],
        ["jump", jump !== undefined && `${jump}`],
        ["portals", portals.map((far, n) => (n < 8 ? nameOf(run, far) : "…")).join(" ")],
      ];
      const rows = facts.flatMap(([key, value]) => (value ? [h("dt", {}, say(key)), h("dd", {}, value)] : []));
      const lesson =
        run.facts.puzzle === "maze"
          ? [h("p", {}, say("backwards"))]
          : working(run.facts, spot, say).map((line) => h("code", {}, line));
      relabel();
      put(body, h("p", { class: "title" }, titleOf(run, spot, say)), h("dl", {}, ...rows), ...lesson);
    },
  };
}
