import { h, put } from "../dom.js";
import { HEAT } from "../draw/theme.js";
import type { Widget } from "../player/widget.js";
import type { WidgetKey } from "../strings/widget.js";
import { changeDetector, type Panel } from "./panel.js";
import { stateKey } from "./words.js";

export function legendPanel(widget: Widget): Panel {
  const node = h("div", { class: "legend", part: "legend" });
  const { say } = widget;
  const hasChanged = changeDetector();
  return {
    node,
    update({ run, step }) {
      const { puzzle, stepCount, heatStops, wallCount, linkCount, reached, last } = run.facts;
      const entry = (swatch: WidgetKey, key = swatch) => h("span", {}, h("i", { class: swatch }), say(key));
      const [isMaze, isFinished] = [puzzle === "maze", step === stepCount];
      const isHeat = isMaze && isFinished && !widget.overlay;
      if (!hasChanged(run, isFinished, isHeat, widget.language)) return;
      const ramp = h(
        "div",
        { class: "ramp" },
        ...heatStops.map((distance, n) => h("span", {}, distance !== heatStops[n - 1] && `${distance}`)),
      );
      ramp.style.backgroundImage = `linear-gradient(90deg,${HEAT})`;
      put(
        node,
        ...(isHeat ? [h("p", {}, say("heat")), ramp] : [entry("frontier"), entry("expanded")]),
        !isFinished && entry("current"),
        !(isHeat && reached + wallCount === last.cell) && entry("unseen", stateKey(run, "unseen", step)),
        !isMaze && !isFinished && entry("candidate"),
        linkCount > 0 && entry(isMaze ? "ring" : "landed"),
        wallCount > 0 && entry("wall"),
      );
    },
  };
}
