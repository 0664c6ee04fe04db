import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { browserPath } from "../../tools/browsers.ts";

test("the page plays both puzzles in Firefox", async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: browserPath("firefox") });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  for (const [example, answer] of [
    ["leetcode", "4"],
    ["hub", "3.69"],
    ["contest", "165.62"],
  ]) {
    await page.waitForSelector("[data-example]");
    if (example === "hub") await page.click("[data-puzzle=maze]");
    await page.click(`[data-example=${example}]`);
    const { caption, colours } = await page.$eval("bfs-board", async (element) => {
      element.setAttribute("speed", "50");
      element.play();
      while (element.playing) await new Promise(requestAnimationFrame);
      const canvas = element.shadowRoot.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return {
        caption: element.shadowRoot.querySelector(".caption").textContent,
        colours: new Set(new Uint32Array(data.buffer)).size,
      };
    });
    assert.ok(caption.startsWith(`Answer: ${answer}`), caption);
    assert.ok(colours > 20);
  }
});
