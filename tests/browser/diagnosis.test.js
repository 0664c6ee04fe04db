import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, parse, stringify } from "../../dist/index.js";
import { mistakenAnswerOf } from "../../www/page/shrink.ts";
import { centre, findColour, frames, get, PHONE, paste, press, sees, useBrowser } from "../support/browser.js";
import { snakes } from "../support/cases.js";

const { open } = useBrowser();
const MISTAKEN_ROUTE = "122,53,214";

test("a failed submission is diagnosed, shrunk and copied out", async () => {
  const page = await open();
  const board = snakes(6, 6, [
    [3, 16],
    [9, 4],
    [16, 36],
    [21, 8],
    [27, 13],
  ]);
  await paste(
    page,
    `Wrong Answer\n187 / 215 testcases passed\nInput\nboard =\n${stringify(board, "leetcode")}\nOutput\n1\nExpected\n3`,
  );
  assert.equal(await page.getByLabel("My code gives…").inputValue(), "1");
  await sees(page, "#diagnosis", /The answer is 3, not 1.*Consistent with: Chained jumps.*use if, not while/);
  await sees(page, ".caption", "Move 1 (✕) is illegal: a roll to 3 ends on 16, not on 36.");
  await frames(page);
  assert.ok((await findColour(page, MISTAKEN_ROUTE)).count > 50);

  await press(page, "Shrink this case");
  await sees(page, ".note", "Shrunk from 5 links to 2");
  await press(page, "Copy this case");
  const copied = await page.evaluate("navigator.clipboard.readText()");
  assert.deepEqual(parse(copied, { format: "leetcode" }), [
    snakes(6, 6, [
      [3, 16],
      [16, 36],
    ]),
  ]);
  assert.deepEqual(diagnose(copied, "1").mistakes, [{ id: "chained-jumps" }]);

  await press(page, "Undo");
  assert.deepEqual([await get(page, "board"), await page.inputValue("#given")], [board, "1"]);
  await page.selectOption("#example", "leetcode");
  await frames(page);
  assert.deepEqual([await page.textContent("#diagnosis"), (await findColour(page, MISTAKEN_ROUTE)).count], ["", 0]);
});

test("each kind of answer gets its own reply", async () => {
  const page = await open();
  await paste(page, "4 1\n4 4 1 2");
  for (const [given, reply] of [
    ["2.13", "is the right answer"],
    ["2.12", /leaves ties open.*34 \/ 16 = 2\.125/],
    ["2.27", "34 / 15 = 2.27"],
    ["1.56", /Free portals.*9 cells get a wrong distance/],
    ["2.125", "wants two decimals: 2.13"],
    ["<b>", "“<b>” is not a number"],
    ["7", "None of the known mistakes gives 7"],
  ]) {
    await page.fill("#given", given);
    await page.keyboard.press("Enter");
    await sees(page, "#diagnosis", reply);
  }
  await press(page, "Show the right distances");
  await sees(page, ".caption", "Answer: 2.13");
});

test("shrinking a large case can be cancelled", async () => {
  const page = await open();
  const portals = Array.from(
    { length: 2000 },
    (_, n) => `${n + 1} ${((n * 37) % 2000) + 1} ${2000 - n} ${((n * 91) % 2000) + 1}`,
  );
  const text = `2000 2000\n${portals.join("\n")}`;
  await paste(page, `${text}\nOutput\n${mistakenAnswerOf(text, "free-portals")}`);
  // Both clicks come from inside the page, so that the second cannot arrive too late on a fast machine.
  await page.getByRole("button", { name: "Shrink this case" }).evaluate((shrink) => {
    shrink.click();
    document.querySelector("#diagnosis .note button").click();
  });
  await frames(page, 10);
  assert.deepEqual(
    [(await get(page, "board")).portals.length, await page.locator("#diagnosis .note").count()],
    [2000, 0],
  );
});

test("on a phone, showing a mistake scrolls to the board", async () => {
  const page = await open("/", PHONE);
  await paste(page, "3 0\nOutput\n2.25");
  await press(page, "Show on the board");
  assert.ok((await centre(page, 1))[1] > 0);
});

test("the gallery has a case for each mistake, and shows it", async () => {
  const page = await open();
  await press(page, "Common mistakes");
  assert.equal(await page.locator("dialog article").count(), 23);
  await page.locator("dialog [data-mistake=greedy]").getByText("Show on the board").click();
  await sees(page, "#diagnosis", /Greedy rolls.*misses move 1/);
});
