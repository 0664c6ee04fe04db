// Buttons in an author's prose: `data-bfs-for`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, get, onBoard, PHONE, press, SCRIPT, set, tag, useBrowser } from "../support/browser.js";
import { SMALL } from "../support/cases.js";

const { host } = useBrowser();
const phrase = (name, data) => `<button data-bfs-for="figure" ${data}>${name}</button>`;
const figure = (attributes = "") => tag(SMALL, `id="figure" speed="20" ${attributes}`);

/** Presses a button, and gives the steps that are then shown. */
const stepsAfter = (page, name) =>
  page.getByRole("button", { name, exact: true }).evaluate(async (button) => {
    const element = button.getRootNode().getElementById("figure");
    const shown = new Set();
    button.click();
    do {
      await new Promise(requestAnimationFrame);
      shown.add(element.step);
    } while (element.playing);
    return [...shown];
  });

test("a press plays its steps, and a second press shows them again", async () => {
  const phrases =
    phrase("one", 'data-from="7" data-to="8"') + phrase("on", 'data-to="10"') + phrase("rest", 'data-from="9"');
  const page = await host(SCRIPT + phrases + figure() + tag(SMALL, 'id="other"'));
  const ends = async (name) => {
    const shown = await stepsAfter(page, name);
    return [shown[0], shown.at(-1)];
  };
  assert.deepEqual(
    [await stepsAfter(page, "one"), await stepsAfter(page, "one")],
    [
      [7, 8],
      [7, 8],
    ],
  );
  const [first, last] = await ends("on");
  assert.deepEqual([first >= 8, last], [true, 10]);
  assert.deepEqual(await ends("on"), [0, 10]);
  assert.deepEqual(await ends("rest"), [9, await get(page, "stepCount")]);
  assert.equal(await page.evaluate("other.step"), 0);
});

test("a press sets the layout, the grain and the selection, and leaves the rest", async () => {
  const phrases =
    phrase("<b>all</b>", 'data-layout="line" data-grain="cell" data-select="7"') + phrase("none", "data-select");
  const page = await host(SCRIPT + phrases + figure('step="3"'));
  const look = () => onBoard(page, ({ layout, grain, selected, step }) => [layout, grain, selected, step]);
  await press(page, "all");
  assert.deepEqual(await look(), ["line", "cell", 7, 3]);
  await press(page, "none");
  assert.deepEqual(await look(), ["line", "cell", null, 3]);
});

test("buttons and figures may come later, and may be in a shadow root", async () => {
  const page = await host(`${SCRIPT}<main></main><aside></aside>`);
  await page.evaluate(
    (html) => {
      document.querySelector("main").innerHTML = html[0];
      document.querySelector("main").insertAdjacentHTML("beforeend", html[1]);
      document.querySelector("aside").attachShadow({ mode: "open" }).innerHTML = html[2];
    },
    [figure(), phrase("outer", 'data-select="3"'), phrase("inner", 'data-select="5"') + figure()],
  );
  await press(page, "outer");
  await press(page, "inner");
  assert.deepEqual(await page.$$eval("bfs-board", (all) => all.map(({ selected }) => selected)), [3, 5]);
});

test("hovering or focusing shows a highlight, and then the author's again", async () => {
  const page = await host(SCRIPT + phrase("this", 'data-highlight="7"') + figure('panels="none" highlight="7"'));
  const picture = async () => {
    await frames(page);
    return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const pointed = await picture();
  await set(page, { highlight: "12" });
  const authors = await picture();
  assert.notEqual(pointed, authors);
  const button = page.getByRole("button");
  for (const [action, expected] of [
    [() => button.hover(), pointed],
    [() => page.mouse.move(900, 700), authors],
    [() => button.focus(), pointed],
    [() => button.blur(), authors],
  ]) {
    await action();
    assert.ok((await picture()) === expected, `${action}`);
  }
});

test("a phrase tapped on a phone stays where it is", async () => {
  const gap = '<div style="height: 900px"></div>';
  const body = `${figure()}${gap}${phrase("this", 'data-from="7" data-to="7"')}${gap}`;
  const page = await host(`<meta name="viewport" content="width=device-width">${SCRIPT}${body}`, PHONE);
  const button = page.getByRole("button", { name: "this" });
  await button.scrollIntoViewIfNeeded();
  const before = await button.boundingBox();
  await button.tap();
  await frames(page);
  assert.deepEqual([await button.boundingBox(), await get(page, "step")], [before, 7]);
});
