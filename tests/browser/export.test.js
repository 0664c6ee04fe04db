import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GifReader } from "omggif";
import { downloaded, get, paste, press, sees, set, useBrowser } from "../support/browser.js";
import { maze, SMALL } from "../support/cases.js";

const { open, host } = useBrowser();

test("each kind of embed shows the board with its options", async () => {
  const page = await open();
  const board = maze(3, 4, [[1, 12]], { walls: [6] });
  await paste(page, JSON.stringify(board));
  await set(page, { step: 4 });
  await press(page, "Embed");
  await page.getByLabel("Start at this step").check();
  await page.getByLabel("Pseudocode").uncheck();
  await sees(page, ".preview .count", "4 /");
  assert.ok(
    (await downloaded(page, () => press(page, "Download bfs-board.js"))).equals(readFileSync("dist/bfs-board.js")),
  );
  for (const [kind, start] of [
    ["Tag", "<script src"],
    ["Self-contained", "<bfs-board"],
    ["iframe", "<iframe"],
  ]) {
    await page.getByLabel(kind, { exact: true }).check();
    await page.waitForFunction((text) => document.querySelector("dialog textarea").value.startsWith(text), start);
    const post = await host(await page.getByLabel("HTML to paste").inputValue());
    const frame = post.frames().at(-1);
    await sees(frame, ".count", "4 /");
    assert.deepEqual([await get(frame, "board"), await frame.locator(".code").isVisible()], [board, false], kind);
  }
});

test("the PNG is the frame", async () => {
  const page = await open();
  const png = await downloaded(page, () => press(page, "PNG"));
  assert.equal(png.subarray(1, 4).toString(), "PNG");
  assert.equal(png.readUInt32BE(16), await page.locator("canvas").evaluate((canvas) => canvas.width));
});

test("the GIF has frames that differ, and ends on the answer", async () => {
  const page = await open();
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (!this.canvas.isConnected) window.lastText = text;
      fillText.call(this, text, ...rest);
    };
  });
  await paste(page, JSON.stringify(SMALL));
  const gif = new GifReader(await downloaded(page, () => press(page, "GIF")));
  const screen = Buffer.alloc(gif.width * gif.height * 4);
  const green = () => {
    let count = 0;
    for (let n = 0; n < screen.length; n += 4) count += screen[n] < 30 && Math.abs(screen[n + 1] - 120) < 20 ? 1 : 0;
    return count;
  };
  const [captions, greens] = [new Set(), []];
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, screen);
    captions.add(screen.subarray(-gif.width * 70 * 4).toString("base64"));
    greens.push(green());
  }
  assert.equal(captions.size, (await get(page, "stepCount")) + 1, "a caption for every step");
  assert.ok(greens.at(-1) > greens[0] + 2000, "the route is drawn");
  assert.equal(await page.evaluate("lastText"), "Answer: 2 moves. 1 → 2↑10 → 16");
  assert.ok(gif.frameInfo(gif.numFrames() - 1).delay >= 400);
});

test("making a GIF shows progress and can be cancelled", async () => {
  const page = await open();
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await press(page, "GIF");
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await press(page, "Cancel");
  await downloaded(page, () => press(page, "PNG"));
  assert.deepEqual([downloads, await page.locator("dialog").count()], [["bfs-board.png"], 0]);
});
