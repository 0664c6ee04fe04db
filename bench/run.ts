// `npm run bench`: measures the built files in Chromium and prints each figure beside its target.

import { cpus } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { watchMemory } from "../tests/support/memory.js";
import { launchChromium } from "../tools/browsers.js";
import type * as Measures from "./measure.js";

async function script(entry: string, globalName: string): Promise<string> {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, globalName, write: false });
  return outputFiles[0]?.text ?? "";
}

const scripts = [await script("dist/index.js", "api"), await script("bench/measure.ts", "measures")];
const browser = await launchChromium();

/** Runs one measurement in a fresh page. */
async function measure<Name extends keyof typeof Measures>(name: Name, argument?: number) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchMemory);
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  for (const content of scripts) await page.addScriptTag({ content });
  const result = await page.evaluate(`measures.${name}(${argument})`);
  await page.close();
  return result as Awaited<ReturnType<(typeof Measures)[Name]>>;
}

function row(what: string, figure: number, unit: string, relation: "≥" | "≤", target: number, detail: string): void {
  const isMet = relation === "≥" ? figure >= target : figure <= target;
  console.log(
    `| ${what} | ${figure.toFixed(2)}${unit} | ${relation} ${target}${unit} | ${isMet ? "met" : "MISSED"} | ${detail} |`,
  );
}

const versus = (a: number, b: number): string => `${a.toFixed(1)} ms against ${b.toFixed(1)} ms`;
const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log("| Measure | Figure | Target | Verdict | Medians |\n| --- | --- | --- | --- | --- |");
for (const [portals, target] of [
  [2000, 2],
  [0, 1],
] as const) {
  const { ours, baseline } = await measure("solving", portals);
  row(
    `solve with ${portals} portals, speed over the baseline`,
    baseline / ours,
    "×",
    "≥",
    target,
    versus(ours, baseline),
  );
}
const { ours, theirs } = await measure("againstPathfinding");
row("solve with 0 portals, speed over pathfinding", theirs / ours, "×", "≥", 75, versus(ours, theirs));

const { load, edit, baseline } = await measure("loading");
row("Setting board until painted, over the baseline's solve", load / baseline, "×", "≤", 1.5, versus(load, baseline));
row("One edit until painted, over the baseline's solve", edit / baseline, "×", "≤", 1.5, versus(edit, baseline));

const { idle, seek, slowSeek, onTime, frames } = await measure("watching");
row(
  "Seeking until painted, in idle frames",
  seek / idle,
  "",
  "≤",
  1,
  `${versus(seek, idle)}; 95% within ${slowSeek.toFixed(1)} ms`,
);
row("Frames on time while playing", onTime * 100, "%", "≥", 95, `${frames} frames`);

const [small, large] = [await measure("memory", 632), await measure("memory", 2000)];
row("Wasm memory, bytes a cell", large.loaded / 2000 ** 2, "", "≤", 16, megabytes(large.loaded));
row("Growth over 50 edits, bytes", large.edited - large.loaded, "", "≤", 0, megabytes(large.edited));
row(
  "Ten times the cells: memory",
  large.loaded / small.loaded,
  "×",
  "≤",
  11,
  `${megabytes(large.loaded)} against ${megabytes(small.loaded)}`,
);

const times = await measure("scaling");
for (const [kind, what] of [
  ["Maze", "cells"],
  ["Hub", "cells and hub portals"],
  ["Snakes", "snakes squares"],
] as const) {
  const [less, more] = [times[`small${kind}`], times[`large${kind}`]];
  row(`Ten times the ${what}: time`, more / less, "×", "≤", 15, versus(more, less));
}
await browser.close();
