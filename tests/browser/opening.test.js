// The first screen, the page's keys, and Present.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, get, PHONE, press, sees, set, useBrowser } from "../support/browser.js";
import { SMALL } from "../support/cases.js";
import { linkTo, lists, newTab, pasteBoard, shows } from "../support/my-boards.js";
import { showExample } from "../support/page.js";

const { open } = useBrowser();
const FIRST_VISIT = "/index.html";

test("a first visit plays the children's board by layer, and ends on the route", async () => {
  const page = await open(FIRST_VISIT, { clock: true, ...PHONE });
  assert.deepEqual([await get(page, "playing"), await get(page, "answer")], [true, "7"]);
  assert.equal(await page.getByLabel("Step size").inputValue(), "layer");
  const { y, height } = await page.getByText("breadth-first search").first().boundingBox();
  assert.ok(y >= 0 && height > 10 && y < 100);
  await set(page, { speed: 50 });
  await sees(page, ".caption", /7 moves/);
  await showExample(page, "leetcode");
  assert.equal(await page.getByLabel("Step size").inputValue(), "move");
});

test("nothing plays with reduced motion, a link, or a board of one's own", async () => {
  const page = await open(FIRST_VISIT, { reducedMotion: "reduce" });
  assert.equal(await get(page, "playing"), false);
  const linked = await open(await linkTo(page, SMALL));
  await shows(linked, SMALL);
  assert.equal(await get(linked, "playing"), false);

  const own = await open();
  await pasteBoard(own, SMALL);
  await lists(own, "Snakes and Ladders 4 × 4: 2");
  const other = await newTab(own);
  await shows(other, SMALL);
  assert.equal(await get(other, "playing"), false);
});

test("an address can name a puzzle and a language", async () => {
  const page = await open("/index.html#puzzle=maze&lang=zh");
  await sees(page, "#question", "平均");
  assert.equal(new URL(page.url()).hash, "");
});

test("arrows step and Space plays after a click on an example or a puzzle, and single characters do nothing", async () => {
  const page = await open();
  for (const choice of ["[data-example=no-chain]", "[data-puzzle=maze]"]) {
    await page.click(choice);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", ".", "."]) await page.keyboard.press(key);
    assert.equal(await get(page, "step"), 2);
    await page.keyboard.press("Space");
    assert.ok((await get(page, "playing")) && (await get(page, "step")) >= 2);
  }
  await page.keyboard.press("Space");
  const step = await get(page, "step");
  await page.locator("#source").press("ArrowRight");
  assert.equal(await get(page, "step"), step);
});

test("Present fills the screen, steps by PageDown and PageUp, edits, and keeps the answer back", async () => {
  const page = await open("/#example=children", { viewport: { width: 1920, height: 1080 } });
  await press(page, "Present");
  const { width, height } = await page.locator("bfs-board").boundingBox();
  assert.ok(width === 1920 && height > 1000);
  const fontSize = (node) => Number.parseFloat(getComputedStyle(node).fontSize);
  assert.ok((await page.locator(".listing code").first().evaluate(fontSize)) > 22);
  assert.doesNotMatch(await page.innerText("body"), /Answer|7 moves/);

  await page.getByLabel("Step size").selectOption("move");
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  assert.equal(await get(page, "step"), 1);
  await drag(page, 2, 100);
  assert.equal(await get(page, "answer"), "1");
  await page.keyboard.press("Escape");
  await sees(page, "#reading", "Answer: 1");
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("Practice hides the answer in the report, the lesson and My boards", async () => {
  const page = await open();
  await pasteBoard(page, SMALL);
  await showExample(page, "children");
  await lists(page, "Snakes and Ladders 4 × 4: 2");
  await press(page, "Practice");
  assert.doesNotMatch(await page.innerText("body"), /Answer|7 moves/);
  await press(page, "Practice");
  assert.match(await page.innerText("body"), /7 moves.*Answer: 7.*Answer 2/s);
});

test("with forced colours, what is chosen is still marked", async () => {
  const page = await open("/", { forcedColors: "active" });
  const outlined = (all) =>
    all.filter((node) => getComputedStyle(node).outlineStyle !== "none").map((n) => n.textContent);
  assert.deepEqual(await page.$$eval("#before button, #after button:visible", outlined), [
    "Snakes and Ladders",
    "Get a board",
    "LeetCode’s sample",
  ]);
});
