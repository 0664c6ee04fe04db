import { h } from "../dom.js";
import { areaOf } from "../draw/viewport.js";
import { isZoomed, viewOf } from "../state/camera.js";
import type { Panel } from "./panel.js";

/** Where the view is on the whole board, and where the current cell is. */
export function minimap(): Panel {
  const view = h("i");
  const current = h("b");
  const node = h("div", { class: "minimap", "aria-hidden": "true" }, view, current);
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return {
    node,
    isShown: isZoomed,
    update(state) {
      const { summary } = state.run;
      const { rows, columns } = summary;
      const area = areaOf(summary, viewOf(state));
      const { row, column } = state.run.moment(state.step).current ?? summary.source;
      Object.assign(view.style, {
        left: percent(area.column, columns),
        top: percent(area.row, rows),
        width: percent(area.columns, columns),
        height: percent(area.rows, rows),
      });
      Object.assign(current.style, { left: percent(column + 0.5, columns), top: percent(row + 0.5, rows) });
    },
  };
}
