import { h, put, setAttribute, setText, svg } from "../dom.js";
import type { Run } from "../engine/run.js";
import { firstStep, lastStep } from "../state/playback.js";
import { scrub } from "../state/reader.js";
import { PANEL_WORDS } from "../strings/panels.js";
import { grouped, pick } from "../strings/phrase.js";
import { changeDetector, type Panel, type PanelContext } from "./panel.js";

const BINS = 200;

/** A bar for each layer, as tall as the layer is large and as wide as the steps that it takes. */
function histogram(run: Run, first: number, last: number): SVGElement {
  const bins = run.histogram(BINS);
  const tallest = Math.max(...bins.map(({ size }) => size));
  const hasGaps = run.summary.depth < BINS / 5;
  const bars = bins.map(({ distance, size }, bin) => {
    const gap = hasGaps && distance !== bins[bin - 1]?.distance ? 0.8 : 0;
    return `M${bin + gap} 20v${-2 - (18 * size) / tallest}H${bin + 1}V20z`;
  });
  const scale = BINS / run.summary.stepCount;
  const drawing = svg(`${first * scale} 0 ${Math.max(1, last - first) * scale} 20`, bars.join(""));
  drawing.setAttribute("preserveAspectRatio", "none");
  return drawing;
}

export function scrubber({ store }: PanelContext): Omit<Panel, "isShown"> {
  const slider = h("input", { type: "range" });
  const bars = h("div", { class: "bars" });
  const count = h("span", { class: "count" });
  const isNewChart = changeDetector();
  slider.addEventListener("input", () => store.dispatch(scrub, slider.valueAsNumber));
  return {
    node: h("div", { class: "scrubber" }, bars, slider, count),
    update(state) {
      const { run, step, language } = state;
      const min = firstStep(state);
      const max = lastStep(state);
      if (isNewChart(run, min, max)) {
        put(bars, histogram(run, min, max));
        Object.assign(slider, { min, max });
      }
      slider.valueAsNumber = step;
      bars.style.setProperty("--done", `${(100 * (step - min)) / (max - min || 1)}%`);
      setText(count, `${grouped(step)} / ${grouped(run.summary.stepCount)}`);
      setAttribute(slider, "aria-label", pick(PANEL_WORDS.step, language));
    },
  };
}
