import { h, put, svg } from "../dom.js";
import { HEAT } from "../draw/theme.js";
import type { Swatch } from "../draw/types.js";
import { isHeatMap, legendOf } from "../state/legend.js";
import type { Loaded } from "../state/state.js";
import { pick } from "../strings/phrase.js";
import { changeDetector, hasPanel, type Panel } from "./panel.js";

function sample({ path, text, ground, fill, stroke, width = 1, isDashed }: Swatch): Element {
  const node = path ? svg("0 0 14 14", path) : h("b", {}, text);
  const colour = (name?: string): string => (name ? `var(--${name})` : "none");
  Object.assign(node.style, {
    background: colour(ground),
    color: colour(fill),
    fill: colour(fill),
    stroke: colour(stroke),
    strokeWidth: width,
    strokeDasharray: isDashed ? "1.5 2.5" : "none",
  });
  return node;
}

/** The heat map's colours, with the distance at each. */
function scale(stops: number[]): HTMLElement {
  const labels = stops.map((distance, n) => h("span", {}, distance !== stops[n - 1] && `${distance}`));
  const node = h("div", { class: "ramp" }, ...labels);
  node.style.backgroundImage = `linear-gradient(90deg,${HEAT})`;
  return node;
}

/** Unless the author says otherwise, it comes with any panel that has words. */
function isWanted(state: Loaded): boolean {
  const hasWords = hasPanel(state, "caption") || hasPanel(state, "queue") || hasPanel(state, "code");
  return state.settings.show?.includes("legend") ?? hasWords;
}

function keyOf(state: Loaded): HTMLElement {
  const entries = legendOf(state).map(({ swatch, words }) =>
    h("span", {}, sample(swatch), pick(words, state.language)),
  );
  return h("div", {}, isHeatMap(state) && scale(state.run.summary.heatStops), ...entries);
}

/** The longest keys of a run. Lying unseen under the present one, they keep the height steady during play. */
function spacers(state: Loaded): HTMLElement[] {
  const { stepCount } = state.run.summary;
  return [Math.min(1, stepCount), stepCount].map((step) => keyOf({ ...state, step, grain: "move" }));
}

export function legendPanel(): Panel {
  const node = h("div", { class: "legend", part: "legend" });
  const hasChanged = changeDetector();
  return {
    node,
    // On paper there is nobody to ask what a mark means.
    isShown: (state) => isWanted(state) || (state.isPrinting && !state.settings.show),
    update(state) {
      const { run, language, settings } = state;
      if (hasChanged(JSON.stringify(legendOf(state)), run, language, settings))
        put(node, keyOf(state), ...spacers(state));
    },
  };
}
