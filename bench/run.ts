// `npm run bench`: measures the built files in Chromium and prints the table of `docs/performance.md`.
// Arguments pick groups, as in `npm run bench -- solving reading`. Each `--against FOLDER` adds a column for another
// build's `dist`.

import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../tools/browsers.js";
import type * as Measures from "./measure.js";
import { firstFrame, freshPage, widgetPage } from "./page.js";
import { median } from "./timing.js";

type Row = [measure: string, figure: string, from: string];

const { positionals: chosen, values } = parseArgs({
  allowPositionals: true,
  options: { against: { type: "string", multiple: true, default: [] } },
});
const builds = ["dist", ...values.against];
const browser = await launchChromium();

/** Runs one measurement of a build in a fresh page. */
async function measure<Name extends keyof typeof Measures>(dist: string, name: Name, argument?: number) {
  const page = await freshPage(browser, dist);
  const result = await page.evaluate(`measures.${name}(${argument})`);
  await page.close();
  return result as Awaited<ReturnType<(typeof Measures)[Name]>>;
}

const rounded = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: value < 10 ? 2 : 3 });
const ms = (time: number): string => `${rounded(time)} ms`;
const mebibytes = (bytes: number): string => `${rounded(bytes / 2 ** 20)} MiB`;

const against = (ours: number, theirs: number): string => `${ms(ours)} against ${ms(theirs)}`;
const speed = (what: string, ours: number, theirs: number): Row => [
  what,
  `${rounded(theirs / ours)}×`,
  against(ours, theirs),
];
const cost = (what: string, ours: number, theirs: number): Row => [
  what,
  `${rounded(ours / theirs)}×`,
  against(ours, theirs),
];
const frames = (what: string, time: number, idle: number): Row => [what, `${rounded(time / idle)} frames`, ms(time)];

const GROUPS: Record<string, (dist: string) => Promise<Row[]>> = {
  async solving(dist) {
    const portals = await measure(dist, "solving", 2000);
    const open = await measure(dist, "solving", 0);
    const walled = await measure(dist, "solvingWalled");
    return [
      speed("`solve`, speed over the baseline", portals.ours, portals.baseline),
      speed("The same with no portals", open.ours, open.baseline),
      speed("The same on the walled maze", walled.ours, walled.baseline),
    ];
  },

  async pathfinding(dist) {
    const { ours, theirs } = await measure(dist, "againstPathfinding");
    return [speed("`solve` with no portals, speed over the `pathfinding` package", ours, theirs)];
  },

  async stepping(dist) {
    const { ours, baseline, first } = await measure(dist, "stepping");
    return [
      speed('All 1.25 million of `steps("500 0")`, speed over a plain generator', ours, baseline),
      ["Its first step", ms(first), ""],
    ];
  },

  async loading(dist) {
    const { load, edit, baseline } = await measure(dist, "loading");
    return [
      cost("Setting `board` until painted, over the baseline's solve", load, baseline),
      cost("One edit until painted, likewise", edit, baseline),
    ];
  },

  async walls(dist) {
    const { load, edit, undo, baseline } = await measure(dist, "editingWalled");
    return [
      cost("Setting the walled maze until painted, over the baseline's solve", load, baseline),
      cost("One edit of it, likewise", edit, baseline),
      cost("Undoing that, likewise", undo, baseline),
    ];
  },

  async seeking(dist) {
    const { idle, seek } = await measure(dist, "seeking");
    return [frames("Seeking to a random step until painted", seek, idle)];
  },

  async playing(dist) {
    const { onTime, frames } = await measure(dist, "playing");
    return [["Frames on time while playing", `${rounded(onTime * 100)}%`, `${frames} frames`]];
  },

  async selecting(dist) {
    const { idle, first, slowest } = await measure(dist, "selecting");
    return [
      frames("Selecting the far end of a route of half a million moves", first, idle),
      frames("Moving that selection, at the slowest", slowest, idle),
    ];
  },

  async debugging(dist) {
    const { idle, ...tasks } = await measure(dist, "debugging");
    return Object.entries(tasks).map(([name, time]) => frames(`Longest main-thread task during ${name}`, time, idle));
  },

  async reading(dist) {
    return (await measure(dist, "reading")).map(({ what, ratio, ours, baseline }) => [
      `Reading ${what}: time a byte, over \`JSON.parse\``,
      `${rounded(ratio)}×`,
      against(ours, baseline),
    ]);
  },

  async memory(dist) {
    const small = await measure(dist, "memory", 632);
    const { loaded, edited } = await measure(dist, "memory", 2000);
    return [
      ["Wasm memory with the timeline loaded", `${rounded(loaded / 2000 ** 2)} bytes a cell`, mebibytes(loaded)],
      ["Its growth over 20 edits", `${edited - loaded} bytes`, ""],
      [
        "Ten times the cells, from 632 × 632: memory",
        `${rounded(loaded / small.loaded)}×`,
        `From ${mebibytes(small.loaded)}`,
      ],
    ];
  },

  async scaling(dist) {
    const times = await measure(dist, "scaling");
    return [
      cost("Ten times the cells: time until painted", times.largeMaze, times.smallMaze),
      cost("The same with a hub, from 10,000 portals to 100,000", times.largeHub, times.smallHub),
      cost("The same for snakes, from 316 × 316 to a million squares", times.largeSnakes, times.smallSnakes),
    ];
  },
};

/** Prints a row, given as each build measured it. */
function print(versions: Row[]): void {
  const [ours = [], ...others] = versions;
  const columns = others.map(([, figure, from]) => (from ? `${figure} (${from})` : figure));
  console.log(`| ${[...ours, ...columns].join(" | ")} |`);
}

/** A first frame is measured once a page, so here it is the builds that take turns. */
async function printFirstFrame(what: string, pathIn: (dist: string) => string): Promise<void> {
  const runs = builds.map((dist) => ({ dist, times: [] as number[] }));
  for (let round = 0; round < 11; round++) {
    for (const { dist, times } of runs) times.push(await firstFrame(browser, pathIn(dist)));
  }
  print(runs.map(({ times }) => [what, ms(median(times)), ""]));
}

const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
const headings = ["Measure", "Figure", "From", ...values.against];
console.log(`| ${headings.join(" | ")} |\n|${" --- |".repeat(headings.length)}`);
if (isChosen("starting")) {
  await printFirstFrame("From the widget's script to its first frame", widgetPage);
  await printFirstFrame("The same for the page", (dist) => join(dist, "index.html"));
}
for (const [name, run] of Object.entries(GROUPS)) {
  if (!isChosen(name)) continue;
  const tables: Row[][] = [];
  for (const dist of builds) tables.push(await run(dist));
  for (const n of tables[0]?.keys() ?? []) print(tables.map((rows) => rows[n] as Row));
}
await browser.close();
