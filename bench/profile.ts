// `npm run profile -- solving`: where one measurement's time goes, by Chromium's sampling profiler.
// Wasm functions have names only in a build made with `BFS_QUICK=1`.

import { launchChromium } from "../tools/browsers.js";
import { freshPage } from "./page.js";

const LISTED = 25;
const [name = "solving", argument = "0"] = process.argv.slice(2);

const browser = await launchChromium();
const page = await freshPage(browser);
const profiler = await page.context().newCDPSession(page);
await profiler.send("Profiler.enable");
await profiler.send("Profiler.setSamplingInterval", { interval: 200 });
await profiler.send("Profiler.start");
await page.evaluate(`measures.${name}(${argument})`);
const { profile } = await profiler.send("Profiler.stop");
await browser.close();

const samples = new Map<string, number>();
for (const { callFrame, hitCount = 0 } of profile.nodes) {
  samples.set(callFrame.functionName, (samples.get(callFrame.functionName) ?? 0) + hitCount);
}
samples.delete("(idle)");
const total = [...samples.values()].reduce((sum, count) => sum + count);
for (const [functionName, count] of [...samples].sort((a, b) => b[1] - a[1]).slice(0, LISTED)) {
  console.log(`${((100 * count) / total).toFixed(1).padStart(5)}%  ${functionName || "(anonymous)"}`);
}
