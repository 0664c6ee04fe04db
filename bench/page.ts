// Opens the built page with the measurements in it.

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { watchMemory } from "../tests/support/memory.js";

async function script(entry: string, globalName: string): Promise<string> {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, globalName, write: false });
  return outputFiles[0]?.text ?? "";
}

const measures = await script("bench/measure.ts", "measures");
const viewport = { width: 1280, height: 720 };

export async function freshPage(browser: Browser, dist = "dist"): Promise<Page> {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(watchMemory);
  await page.goto(`${pathToFileURL(resolve(dist, "index.html"))}#example=leetcode`);
  await page.waitForFunction(() => document.querySelector("bfs-board")?.answer);
  await page.addScriptTag({ content: await script(resolve(dist, "index.js"), "api") });
  await page.addScriptTag({ content: measures });
  return page;
}

/** Sets `firstFrame` to the time from the document's arrival to the end of the first frame that draws a board. */
const WATCH_FIRST_FRAME = `
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...text) {
    if (this.canvas.isConnected) {
      CanvasRenderingContext2D.prototype.fillText = fillText;
      const { port1, port2 } = new MessageChannel();
      const [{ responseEnd }] = performance.getEntriesByType("navigation");
      port1.onmessage = () => (globalThis.firstFrame = performance.now() - responseEnd);
      port2.postMessage(0);
    }
    fillText.apply(this, text);
  };`;

/** Milliseconds until a file's first frame, with nothing cached. */
export async function firstFrame(browser: Browser, path: string): Promise<number> {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(WATCH_FIRST_FRAME);
  await page.goto(pathToFileURL(resolve(path)).href);
  const time = await (await page.waitForFunction("globalThis.firstFrame", null, { polling: 100 })).jsonValue();
  await page.close();
  return time as number;
}

/** Writes a page that holds one widget with its script, and returns its path. */
export function widgetPage(dist: string): string {
  const widget = readFileSync(resolve(dist, "bfs-board.js"), "utf8");
  const board = '{"version":1,"puzzle":"snakes","rows":6,"columns":6,"jumps":[[2,15],[14,35],[17,13]]}';
  writeFileSync("build/widget.html", `<!doctype html><bfs-board>${board}</bfs-board><script>${widget}</script>`);
  return "build/widget.html";
}
