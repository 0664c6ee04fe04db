// What stays in view when the host gives the widget a window's height.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centre, frames, onBoard, PHONE, press, SCRIPT, set, tag, useBrowser } from "../support/browser.js";

const { host } = useBrowser();
const CURRENT_LINE = '[aria-current="step"]';
const HEAD = `<meta name="viewport" content="width=device-width"><style>body { margin: 0 }</style>${SCRIPT}`;

/** The selectors whose first match is not wholly on screen, or is covered. */
async function outOfView(page, selectors) {
  await frames(page);
  return onBoard(
    page,
    ({ shadowRoot }, all) =>
      all.filter((selector) => {
        const node = shadowRoot.querySelector(selector);
        const { x, y, width, height } = node.getBoundingClientRect();
        return ![y + 2, y + height - 2].every((top) => node.contains(shadowRoot.elementFromPoint(x + width / 2, top)));
      }),
    selectors,
  );
}

test("the board, the caption and Play are in view in low windows, and at 200% zoom", async () => {
  const page = await host(HEAD + tag("6 0", 'editable step="9" style="height: 100vh"'), { hasTouch: true });
  for (const [width, height] of [
    [1024, 768],
    [844, 390],
    [640, 360],
    [512, 384],
  ]) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await outOfView(page, ["canvas", ".caption", "[data-icon=play]"]), [], `${width}`);
    assert.ok((await page.locator("canvas").boundingBox()).height > height * 0.4, `${width}`);
  }
});

test("with large text, the board, the caption, the queue and the code fill a screen", async () => {
  const page = await host(HEAD + tag("6 0", 'editable step="9"'));
  for (const [width, height, fontSize] of [
    [1920, 1080, 28],
    [1366, 768, 20],
    [1024, 768, 20],
    [390, 760, 15],
  ]) {
    await page.setViewportSize({ width, height });
    await set(page, { style: `height: 100vh; --bfs-font-size: ${fontSize}px` });
    assert.deepEqual(await outOfView(page, ["canvas", ".caption", ".chip", CURRENT_LINE]), [], `${width}`);
    const side = 6 * (await onBoard(page, (element) => element.cellRect(1).width));
    assert.ok(side > 0.6 * Math.min(width, height), `${side} px at ${width}`);
  }
});

test("on a phone the tools are next to the board, and a cell's details leave the controls free", async () => {
  const page = await host(HEAD + tag("6 0", "editable"), PHONE);
  const box = (part) => page.locator(`[part=${part}]`).boundingBox();
  await page.touchscreen.tap(...(await centre(page, 8)));
  assert.deepEqual(await outOfView(page, ["canvas", "[data-icon=play]", ".inspector"]), []);
  const folded = await box("tools");
  assert.ok(folded.height < 50 && !(await page.getByRole("button", { name: "Walls" }).isVisible()));
  await press(page, "Edit");
  await page.getByRole("button", { name: "Walls" }).waitFor();
  const [tools, board] = [await box("tools"), await box("board")];
  assert.ok(Math.abs(tools.y + tools.height - board.y) < 8);
});
