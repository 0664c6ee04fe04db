// `npm run bench`: measures the built files in Chromium and prints each figure beside its target.
// Arguments pick groups, as in `npm run bench -- solving reading`.

import { cpus } from "node:os";
import { launchChromium } from "../tools/browsers.js";
import type * as Measures from "./measure.js";
import { freshPage } from "./page.js";

type Target = { atLeast: number } | { atMost: number };

const browser = await launchChromium();

/** Runs one measurement in a fresh page. */
async function measure<Name extends keyof typeof Measures>(name: Name, argument?: number) {
  const page = await freshPage(browser);
  const result = await page.evaluate(`measures.${name}(${argument})`);
  await page.close();
  return result as Awaited<ReturnType<(typeof Measures)[Name]>>;
}

function row(what: string, figure: number, target: Target, detail: string): void {
  const isMet = "atLeast" in target ? figure >= target.atLeast : figure <= target.atMost;
  const bound = "atLeast" in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`;
  console.log(`| ${what} | ${figure.toFixed(2)} | ${bound} | ${isMet ? "met" : "MISSED"} | ${detail} |`);
}

/** A row whose figure is the ratio of two times. */
function ratio(what: string, time: number, unit: number, target: Target): void {
  row(what, time / unit, target, `${time.toFixed(1)} ms over ${unit.toFixed(1)} ms`);
}

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

const GROUPS: Record<string, () => Promise<void>> = {
  async solving() {
    const withPortals = await measure("solving", 2000);
    ratio("solve, speed over the baseline", withPortals.baseline, withPortals.ours, { atLeast: 2 });
    const without = await measure("solving", 0);
    ratio("The same with no portals", without.baseline, without.ours, { atLeast: 1 });
    const { ours, theirs } = await measure("againstPathfinding");
    ratio("solve with no portals, speed over pathfinding", theirs, ours, { atLeast: 100 });
  },

  async loading() {
    const { load, edit, baseline } = await measure("loading");
    ratio("Setting board until painted, over the baseline's solve", load, baseline, { atMost: 1.5 });
    ratio("One edit until painted, likewise", edit, baseline, { atMost: 1.5 });
  },

  async seeking() {
    const { idle, seek } = await measure("seeking");
    ratio("Seeking until painted, in idle frames", seek, idle, { atMost: 0.5 });
  },

  async playing() {
    const { onTime, frames } = await measure("playing");
    row("Frames on time while playing, in percent", onTime * 100, { atLeast: 95 }, `${frames} frames`);
  },

  async selecting() {
    const { idle, first, slowest } = await measure("selecting");
    ratio("Selecting the end of a route of half a million moves, in idle frames", first, idle, { atMost: 6 });
    ratio("Moving that selection, at the slowest", slowest, idle, { atMost: 6 });
  },

  async debugging() {
    const { idle, ...tasks } = await measure("debugging");
    for (const [name, time] of Object.entries(tasks)) {
      ratio(`Longest main-thread task during ${name}, in idle frames`, time, idle, { atMost: 3 });
    }
  },

  async reading() {
    for (const { what, ratio: perByte, ours, baseline } of await measure("reading")) {
      const detail = `${ours.toFixed(1)} ms; ${baseline.toFixed(1)} ms`;
      console.log(`| Reading ${what}, a byte, over JSON.parse | ${perByte.toFixed(2)} | | | ${detail} |`);
    }
  },

  async memory() {
    const small = await measure("memory", 632);
    const { loaded, edited } = await measure("memory", 2000);
    row("Wasm memory, bytes a cell", loaded / 2000 ** 2, { atMost: 16 }, megabytes(loaded));
    row("Growth over 50 edits, bytes", edited - loaded, { atMost: 0 }, megabytes(edited));
    row("Ten times the cells: memory", loaded / small.loaded, { atMost: 11 }, `from ${megabytes(small.loaded)}`);
  },

  async scaling() {
    const times = await measure("scaling");
    ratio("Ten times the cells: time", times.largeMaze, times.smallMaze, { atMost: 15 });
    ratio("Ten times the cells and a hub's portals: time", times.largeHub, times.smallHub, { atMost: 15 });
    ratio("Ten times the snakes squares: time", times.largeSnakes, times.smallSnakes, { atMost: 15 });
  },
};

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log("| Measure | Figure | Target | Verdict | From |\n| --- | --- | --- | --- | --- |");
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(GROUPS)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
await browser.close();
