// The element's contract.

import assert from "node:assert/strict";
import { test } from "node:test";
import { steps } from "../../dist/index.js";
import { colourOf, frames, get, onBoard, SCRIPT, sees, set, tag, useBrowser } from "../support/browser.js";
import { maze, SMALL } from "../support/cases.js";

const { host } = useBrowser();

test("properties are current as soon as a setter returns, in a document or not", async () => {
  const page = await host(SCRIPT);
  const seen = await page.evaluate(async (board) => {
    const element = document.createElement("bfs-board");
    const look = () => [element.answer, element.step, element.stepCount, element.playing];
    const all = [look()];
    element.board = board;
    element.step = 1e9;
    all.push(look());
    element.play();
    all.push(look());
    element.setAttribute("board", "2 0");
    element.setAttribute("step", "3");
    element.board.rows = 9;
    const png = await element.toBlob();
    return [...all, look(), element.board, png.type, png.size > 3000];
  }, SMALL);
  const count = [...steps(SMALL)].length;
  assert.deepEqual(seen, [
    [null, 0, 0, false],
    ["2", count, count, false],
    ["2", 0, count, true],
    ["1.00", 3, 13, false],
    maze(2, 2),
    "image/png",
    true,
  ]);
});

test("text content is followed, and markup in it makes line ends", async () => {
  const page = await host(SCRIPT + tag("<p>3 1<br>1 1 2 3</p>"));
  assert.deepEqual(await get(page, "board"), maze(3, 3, [[1, 6]]));
  assert.equal(await onBoard(page, (element) => Object.assign(element, { textContent: "4 0" }).answer), "3.00");
});

test("range bounds the step, loop repeats it, and bfs-step fires at most once a frame", async () => {
  const page = await host(SCRIPT + tag("5 0", 'range="10-40" loop autoplay speed="200"'));
  const { reported, most } = await page.evaluate(async () => {
    const result = { reported: [], most: 0 };
    document.addEventListener("bfs-step", ({ detail }) => result.reported.push(detail.step));
    while (result.reported.filter((step) => step === 10).length < 2) {
      const before = result.reported.length;
      await new Promise(requestAnimationFrame);
      result.most = Math.max(result.most, result.reported.length - before);
    }
    return result;
  });
  assert.deepEqual([Math.min(...reported), Math.max(...reported), most], [10, 40, 1]);
  await onBoard(page, (element) => element.pause());
  await set(page, { step: 0 });
  assert.deepEqual([await get(page, "step"), await get(page, "playing")], [10, false]);
});

test("panels picks what shows, and nonsense attributes fall back", async () => {
  const page = await host(SCRIPT + tag(SMALL, 'panels="queue caption" grain="x" speed="-1" range="?" step="many"'));
  const visible = await Promise.all(
    ["controls", "caption", "queue", "code"].map((name) => page.locator(`[part=${name}]`).isVisible()),
  );
  assert.deepEqual([visible, await get(page, "step")], [[false, true, true, false], 0]);
});

test("a bad board leaves the good one in place", async () => {
  const page = await host(SCRIPT + tag(SMALL));
  const code = await onBoard(
    page,
    (element) =>
      new Promise((resolve) => {
        document.addEventListener("bfs-error", ({ detail }) => resolve(detail.error.code));
        element.board = "[[-1,9]]";
      }),
  );
  await sees(page, ".message", "Square 9 is not in 1..2");
  assert.deepEqual([code, await get(page, "board")], ["square-off-board", SMALL]);
});

test("custom properties and themes reach the canvas, even while paused", async () => {
  const page = await host(SCRIPT + tag(SMALL));
  await frames(page);
  await page.evaluate(() => document.body.style.setProperty("--bfs-frontier", "rebeccapurple"));
  await frames(page, 8);
  assert.equal(await colourOf(page, 1), "102,51,153");
  await page.emulateMedia({ colorScheme: "dark" });
  await frames(page, 8);
  assert.equal(await colourOf(page, 6), "20,25,34");
  await onBoard(page, (element) => element.setAttribute("theme", "light"));
  await frames(page);
  assert.equal(await colourOf(page, 6), "255,255,255");
});
