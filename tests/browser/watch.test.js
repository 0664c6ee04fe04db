import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  COLOURS,
  centre,
  colourOf,
  findColour,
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
import { SMALL, snakes } from "../support/cases.js";
import { paste, showExample } from "../support/page.js";

const { open, host } = useBrowser();

for (const [puzzle, text, proof, lastMove] of [
  [
    "snakes",
    "[[-1,-1,-1,-1],[-1,-1,3,-1],[-1,-1,-1,-1],[-1,10,-1,-1]]",
    "Answer: 2 moves. 1 → 2↑10 → 16",
    /That is the goal, at distance 2/,
  ],
  ["maze", "3 1\n1 1 3 3", /Answer: 1\.44\..* 13 \/ 9 = 1\.44/, /Seen already/],
]) {
  test(`a pasted ${puzzle} case plays to its answer and steps back`, async () => {
    const page = await open();
    await paste(page, text);
    await frames(page);
    assert.equal(await colourOf(page, 6), COLOURS.unseen);
    await page.getByLabel("Speed").selectOption("8");
    await press(page, "Play");
    await sees(page, ".caption", proof);
    const stepCount = await get(page, "stepCount");
    assert.deepEqual([await get(page, "step"), await get(page, "playing")], [stepCount, false]);
    await press(page, "Step back");
    await sees(page, ".caption", lastMove);
    assert.equal(await get(page, "step"), stepCount - 1);
    assert.equal(await colourOf(page, 6), puzzle === "maze" ? COLOURS.expanded : COLOURS.frontier);
    await press(page, "Restart");
    await frames(page);
    assert.equal(await colourOf(page, 6), COLOURS.unseen);
  });
}

for (const [name, board, step, from, to, flag] of [
  ["ladder", snakes(6, 6, [[2, 26]]), 1, 2, 26, 36],
  [
    "snake",
    snakes(6, 6, [
      [2, 26],
      [28, 9],
    ]),
    9,
    28,
    9,
    36,
  ],
  ["teleport", "6 1 6 5 1 1", 7, 35, 1, 36],
]) {
  test(`the token travels along a ${name}, and its cell joins the frontier only on arrival`, async () => {
    const page = await host(SCRIPT + tag(board, `step="${step}" grain="move"`), {
      prepare: (fresh) => fresh.clock.install({ time: 0 }),
    });
    await page.clock.pauseAt(60_000);
    const start = await centre(page, from);
    const end = await centre(page, to);
    await press(page, "Step forward");
    const shares = [];
    for (let elapsed = 0; elapsed < 2400; elapsed += 80) {
      await page.clock.runFor(80);
      const token = await findColour(page, COLOURS.token, flag);
      const share = (token.y - start[1]) / (end[1] - start[1]);
      if (token.count < 20 || share < 0.15 || share > 0.8) continue;
      shares.push(share);
      assert.notEqual(await colourOf(page, to), COLOURS.frontier);
    }
    assert.ok(shares.length >= 3, `seen at ${shares}`);
    assert.deepEqual(shares, shares.toSorted());
    assert.equal((await findColour(page, COLOURS.token, flag)).count, 0);
    assert.ok((await findColour(page, COLOURS.frontier)).count > 500);
  });
}

test("caption, queue and pseudocode keep step with the board", async () => {
  const page = await host(SCRIPT + tag(SMALL, 'step="9"'));
  await sees(page, ".caption", "From 10, roll 1 to 11; the snake drops to 3. Seen already: skip.");
  assert.deepEqual(await page.locator(".layer").allTextContents(), ["distance 134567", "distance 2empty"]);
  await sees(page, '[aria-current="step"]', "if next in dist");
  await page.getByLabel("Step size").selectOption("cell");
  await press(page, "Step back");
  assert.equal(await get(page, "step"), 7);
  await sees(page, ".caption", "1, at distance 0, adds 6 new cells");
  await page.getByRole("slider").fill("2");
  await sees(page, ".caption", "the ladder climbs to 10. New: distance 1.");
});

test("a selected square shows its arithmetic and route, and a maze cell says why the search is backwards", async () => {
  const page = await host(SCRIPT + tag(SMALL, 'step="99"'));
  await page.mouse.click(...(await centre(page, 14)));
  await sees(
    page,
    ".inspector",
    /Square 14.*13 · \[0\]\[2\].*Parent10.*1 → 2↑10 → 14.*13 \/\/ 4 = 3.*odd.*column = 4 - 1 - r = 2/,
  );
  await set(page, { board: "3 1 1 1 3 3", step: 99 });
  await page.mouse.click(...(await centre(page, 2)));
  await sees(page, ".inspector", /\(1, 2\) → \(1, 1\) ⇒ \(3, 3\).*backwards from the exit/);
});

test("the other endings explain themselves", async () => {
  const page = await open();
  await showExample(page, "unreachable");
  await set(page, { step: Infinity });
  await sees(page, ".caption", /Answer: -1\..* 18 is the highest square/);
  await showExample(page, "walls");
  await set(page, { step: Infinity });
  await sees(page, ".caption", "1 cell cannot reach the exit");
});

test("the page opens from a file with its board and controls above the fold", async () => {
  for (const options of [{}, PHONE]) {
    const page = await open(`${pathToFileURL(resolve("dist/index.html"))}#example=leetcode`, options);
    const { y, height } = await page.locator(".controls").boundingBox();
    assert.ok(y + height <= page.viewportSize().height);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
    assert.equal(await get(page, "answer"), "4");
  }
});

test("the unbuilt page says how to start", async () => {
  await sees(await open(pathToFileURL(resolve("index.html")).href), "body", "npm start");
});

test("the canvas has a pixel for each device pixel", async () => {
  for (const deviceScaleFactor of [1, 1.25, 3]) {
    const page = await host(SCRIPT + tag(SMALL), { deviceScaleFactor });
    await frames(page);
    const ratio = await onBoard(page, ({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector("canvas");
      return canvas.width / canvas.getBoundingClientRect().width;
    });
    assert.ok(Math.abs(ratio - deviceScaleFactor) < 0.001);
  }
});
