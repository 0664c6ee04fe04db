import { button, h, put, setAttribute, setLabel, setText, svg } from "../dom.js";
import { GRAINS, type Grain, type Run } from "../engine/run.js";
import type { Widget } from "../player/widget.js";
import { grouped } from "../strings/phrase.js";
import { changeDetector, iconButtons, type Panel, setIcon } from "./panel.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const BINS = 200;

/** A bar for each layer, as tall as the layer is large and as wide as the steps that it takes. */
function histogram(run: Run, first: number, last: number): SVGSVGElement {
  const bars = run.scene.histogram(BINS);
  const sizes = bars.filter((_, n) => n % 2 === 1);
  const [tallest, hasGaps] = [Math.max(...sizes), run.facts.heatStops[4] < BINS / 5];
  const outline = Array.from(sizes, (size, bin) => {
    const gap = hasGaps && bars[bin * 2] !== bars[bin * 2 - 2] ? 0.8 : 0;
    return `M${bin + gap} 20v${-2 - (18 * size) / tallest}H${bin + 1}V20z`;
  });
  const scale = BINS / run.facts.stepCount;
  const drawing = svg(`${first * scale} 0 ${Math.max(1, last - first) * scale} 20`, outline.join(""));
  drawing.setAttribute("preserveAspectRatio", "none");
  return drawing;
}

/** Replaces a menu's options only if they differ, so that an open menu stays open during play. */
function setOptions(menu: HTMLSelectElement, options: [value: string, text: string][], chosen: string): void {
  if (menu.textContent !== options.map(([, text]) => text).join("")) {
    put(menu, ...options.map(([value, text]) => h("option", { value }, text)));
  }
  if (menu.value !== chosen) menu.value = chosen;
}

export function controlsPanel(widget: Widget): Panel {
  const { playback, say } = widget;
  const { restart, back, forward, help, relabel } = iconButtons(widget, {
    restart: () => widget.scrub(playback.first),
    back: () => widget.byHand(() => playback.back()),
    forward: () => widget.byHand(() => playback.forward()),
    help: () => widget.toggleSheet("help"),
  });
  const play = button(() => widget.togglePlay());
  const [slider, bars, count] = [
    h("input", { type: "range" }),
    h("div", { class: "bars" }),
    h("span", { class: "count" }),
  ];
  const [grain, speed] = [h("select"), h("select")];
  slider.addEventListener("input", () => widget.scrub(slider.valueAsNumber));
  grain.addEventListener("change", () => {
    playback.chosenGrain = grain.value as Grain;
    widget.invalidate();
  });
  speed.addEventListener("change", () => {
    playback.speed = Number(speed.value);
  });
  const scrubber = h("div", { class: "scrubber" }, bars, slider, count);
  const needsChart = changeDetector();
  return {
    node: h("div", { class: "controls", part: "controls" }, restart, back, play, forward, scrubber, grain, speed, help),
    update({ run, step }) {
      const { first, last } = playback;
      if (needsChart(run, first, last)) {
        put(bars, histogram(run, first, last));
        Object.assign(slider, { min: first, max: last });
      }
      relabel();
      setIcon(widget, play, playback.isPlaying ? "pause" : "play");
      setAttribute(help, "aria-expanded", widget.sheet === "help");
      slider.valueAsNumber = step;
      bars.style.setProperty("--done", `${(100 * (step - first)) / (last - first || 1)}%`);
      setText(count, `${grouped(step)} / ${grouped(run.facts.stepCount)}`);
      setAttribute(slider, "aria-label", say("step"));
      setLabel(grain, say("grain"));
      setLabel(speed, say("speed"));
      setOptions(
        grain,
        GRAINS.map((name) => [name, say(`grain-${name}`)]),
        playback.grain,
      );
      const speeds = [...new Set([...SPEEDS, playback.speed])].sort((a, b) => a - b);
      setOptions(
        speed,
        speeds.map((factor) => [`${factor}`, `${factor}×`]),
        `${playback.speed}`,
      );
    },
  };
}
