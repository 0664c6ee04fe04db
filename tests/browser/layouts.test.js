// The three layouts and the queue's lane, as a reader uses them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  centre,
  drag,
  frames,
  get,
  onBoard,
  PHONE,
  press,
  SCRIPT,
  sees,
  set,
  tag,
  useBrowser,
} from "../support/browser.js";
import { CHILDREN, LEETCODE } from "../support/cases.js";

const { host } = useBrowser();
const STILL = { reducedMotion: "reduce" };
const VIEWPORT = '<meta name="viewport" content="width=device-width">';

test("the control moves the cells, and the attribute follows", async () => {
  const page = await host(SCRIPT + tag(LEETCODE, 'step="48"'), { clock: true });
  await frames(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const places = [await centre(page, 21)];
  await press(page, "Line");
  for (const milliseconds of [900, 2000]) {
    await page.clock.runFor(milliseconds);
    places.push(await centre(page, 21));
  }
  assert.equal(new Set(places.map(String)).size, 3);
  assert.equal((await centre(page, 1))[1], places[2][1]);
  assert.deepEqual([await page.getAttribute("bfs-board", "layout"), await get(page, "step")], ["line", 48]);
});

test("with reduced motion the cells are in their new places at once", async () => {
  const page = await host(SCRIPT + tag(LEETCODE), STILL);
  await frames(page);
  await set(page, { layout: "line" });
  assert.equal((await centre(page, 1))[1], (await centre(page, 30))[1]);
  await frames(page);
  await page.mouse.click(...(await centre(page, 30)));
  assert.equal(await get(page, "selected"), 30);
});

test("Practice keeps the layout buttons", async () => {
  const page = await host(SCRIPT + tag(LEETCODE, 'practice layout="layers"'), STILL);
  await press(page, "Board");
  assert.equal(await get(page, "layout"), "board");
});

test("no tool or key edits outside the board layout", async () => {
  const page = await host(SCRIPT + tag(LEETCODE, 'editable step="999"'), STILL);
  for (const name of ["Edit", "Add jump", "Line"]) await press(page, name);
  await frames(page);
  for (const cell of [5, 2]) await page.mouse.click(...(await centre(page, cell)));
  await page.keyboard.press("Delete");
  assert.deepEqual([await get(page, "board"), await get(page, "selected")], [LEETCODE, 2]);
});

for (const layout of ["line", "layers"]) {
  test(`in the ${layout}, a reader selects, practises and takes a picture, and a drag edits nothing`, async () => {
    const page = await host(SCRIPT + tag(LEETCODE, `layout="${layout}" step="8" editable`), STILL);
    await page.mouse.click(...(await centre(page, 15)));
    await sees(page, ".inspector", /Square 15.*1 → 2↑15/);
    await page.locator("canvas").press(layout === "line" ? "ArrowRight" : "ArrowDown");
    assert.equal(await get(page, "selected"), layout === "line" ? 16 : 3);
    await drag(page, 3, 7);
    assert.deepEqual(await get(page, "board"), LEETCODE);
    assert.ok((await onBoard(page, async (element) => (await element.toBlob()).size)) > 5000);

    await set(page, { practice: true });
    await frames(page);
    for (const cell of [21, 13, 25]) await page.mouse.click(...(await centre(page, cell)));
    await sees(page, ".score", "2 right, 1 wrong");
  });
}

test("the contest maze has bars, in which a cell can be selected", async () => {
  const page = await host(SCRIPT + tag("2000 0", 'step="99999999"'));
  await frames(page);
  await set(page, { layout: "layers" });
  await page.waitForFunction(() => {
    const element = document.querySelector("bfs-board");
    return element.cellRect(4e6).x < element.cellRect(1).x - 500;
  });
  await page.emulateMedia(STILL);
  await page.mouse.click(...(await centre(page, 2_001_000)));
  const distance = await onBoard(page, (element) => element.distanceOf(element.selected));
  assert.ok(Math.abs(distance - 1999) < 10, `${distance}`);
});

test("on a phone the lane shows the front and the back of the queue at every step, and counts the rest", async () => {
  const page = await host(VIEWPORT + SCRIPT + tag(CHILDREN), { ...PHONE, ...STILL });
  const faults = await onBoard(page, async (element) => {
    const lane = element.shadowRoot.querySelector(".lane");
    const found = [];
    for (let step = 0; step < element.stepCount; step += 5) {
      element.step = step;
      await new Promise(requestAnimationFrame);
      const { queue } = element;
      const chips = [...lane.querySelectorAll(".chip")];
      const hidden = [...lane.querySelectorAll(".more")].reduce((sum, node) => sum + Number(node.textContent), 0);
      const isTrue =
        chips.length + hidden === queue.length &&
        chips[0].textContent === `${queue[0]}` &&
        chips.at(-1).textContent === `${queue.at(-1)}` &&
        chips.at(-1).getBoundingClientRect().right <= lane.getBoundingClientRect().right &&
        lane.querySelectorAll(".divider").length === element.distanceOf(queue.at(-1)) - element.distanceOf(queue[0]);
      if (!isTrue) found.push(step);
    }
    return found;
  });
  assert.deepEqual(faults, []);
});

test("the key keeps its place from the first step to the last", async () => {
  const page = await host(VIEWPORT + SCRIPT + tag(CHILDREN, 'panels="caption"'), PHONE);
  const boxes = new Set();
  for (const step of [0, 1, 200, 999]) {
    await set(page, { step });
    await frames(page);
    const entries = await page
      .locator(".legend > span")
      .evaluateAll((all) => all.map((node) => [node.offsetLeft, node.offsetTop]));
    boxes.add(JSON.stringify(entries));
  }
  assert.equal(boxes.size, 1);
});
