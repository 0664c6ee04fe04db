// `npm run picture`: remakes the README's pictures from the built page, the GIF with the page's own export.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(pathToFileURL(resolve("dist/index.html")).href);

await page.click("[data-example=children]");
await page.getByLabel("Step size").selectOption("layer");
await page.getByRole("tab", { name: "Share" }).click();
const [download] = await Promise.all([
  page.waitForEvent("download", { timeout: 120_000 }),
  page.getByRole("button", { name: "GIF" }).click(),
]);
await download.saveAs("docs/run.gif");

await page.click("[data-puzzle=maze]");
await page.click("#board-tab");
await page.click("[data-example=contest]");
await page.getByRole("slider").fill("5000000");
await page.getByRole("button", { name: "Step back" }).click();
await page.mouse.move(0, 0);
await page.screenshot({ path: "docs/page.png" });
await browser.close();
