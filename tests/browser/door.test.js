// What the page may ask of the widget, tested without the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { script } from "../../tools/bundle.ts";
import { drag, get, sees, useBrowser } from "../support/browser.js";
import { SMALL, snakes } from "../support/cases.js";

const { host } = useBrowser();
const files = { "door.js": await script("www/element/door.ts", { globalName: "exported" }) };

/** A page with a `door`, whose element has these children and shows SMALL. */
async function openDoor(children) {
  const page = await host('<script src="door.js"></script>', { files });
  await page.evaluate(
    ([html, board]) => {
      const door = new exported.Door();
      Object.assign(door.element, { editable: true, innerHTML: html });
      document.body.append(door.element);
      door.show(board, "replace");
      Object.assign(window, { door, causes: [], keys: [] });
      door.onBoard((_, cause) => window.causes.push(cause));
      addEventListener("keydown", (event) => window.keys.push(exported.historyKey(event)));
    },
    [children, SMALL],
  );
  return page;
}

test("slotted children replace the widget's own, and are not read as a board", async () => {
  const page = await openDoor('<button slot="history">Back 3 0</button><b slot="code-heading">Python</b>');
  await page.$eval("b[slot]", (heading) => heading.append(" 4 0"));
  await sees(page, "b[slot]", "Python 4 0");
  assert.deepEqual([await get(page, "board"), await page.evaluate("causes")], [SMALL, []]);
  assert.equal(await page.locator(".message, [data-icon=undo], .heading span").locator("visible=true").count(), 0);
});

test("with the history slot filled, undo is the page's", async () => {
  const page = await openDoor('<button slot="history">Undo</button>');
  await page.evaluate("door.element.step = 3");
  await drag(page, 4, 16);
  await page.keyboard.press("Control+z");
  assert.deepEqual([await get(page, "answer"), await page.evaluate("keys.at(-1)")], ["1", "undo"]);
  await page.evaluate((board) => door.show(board, "undo"), SMALL);
  await sees(page, ".caption", /^Undone\. .*2/);
  assert.deepEqual([await get(page, "step"), await page.evaluate("causes")], [3, ["edit", "undo"]]);
  await page.evaluate("door.show('3 0', 'redo')");
  await sees(page, ".caption", /^Redone\.$/);
});

test("without it, the widget's own undo works, on any keyboard layout", async () => {
  const page = await openDoor("");
  await page.evaluate((board) => door.show(board, "replace"), snakes(2, 2));
  for (const [key, code, board] of [
    ["я", "KeyZ", SMALL],
    ["н", "KeyY", snakes(2, 2)],
    ["w", "KeyZ", snakes(2, 2)],
    ["z", "KeyY", SMALL],
  ]) {
    await page.locator("canvas").dispatchEvent("keydown", { key, code, ctrlKey: true });
    assert.deepEqual(await get(page, "board"), board, `${key} on ${code}`);
  }
});
