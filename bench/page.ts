// Opens the built page with the measurements in it.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { watchMemory } from "../tests/support/memory.js";

async function script(entry: string, globalName: string): Promise<string> {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, globalName, write: false });
  return outputFiles[0]?.text ?? "";
}

const scripts = [await script("dist/index.js", "api"), await script("bench/measure.ts", "measures")];

export async function freshPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchMemory);
  await page.goto(`${pathToFileURL(resolve("dist/index.html"))}#example=leetcode`);
  await page.waitForFunction(() => document.querySelector("bfs-board")?.answer);
  for (const content of scripts) await page.addScriptTag({ content });
  return page;
}
