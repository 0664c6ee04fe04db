// "Find a bug", from a program's distances.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, stringify } from "../../dist/index.js";
import { centre, findColour, frames, get, press, sees, useBrowser } from "../support/browser.js";
import { snakes } from "../support/cases.js";
import { caption, clipboard, compare, LADDER, pasteInto, printed, start, TRACEBACK } from "../support/finder.js";
import { trace } from "../support/students.js";

const { open } = useBrowser();
const MARK = "214,60,20";

test("each kind of fault is explained from the student's own table", async () => {
  const page = await open();
  await start(page, stringify(LADDER, "leetcode"), "My distances");
  for (const [name, reply] of [
    [
      "destination-off-by-one",
      "You have 16 at distance 1, but no roll from square 1 ends there. The ladder on 2 ends on 15.",
    ],
    ["five-faces", "From 1, at distance 0, a roll of 6 reaches 7, but you have it at 2."],
    ["jump-costs-a-move", "You have 2 at distance 1, but a roll to 2 goes on by the ladder to 15."],
    ["seven faces", "You have 8 at distance 1, but no roll from square 1 ends there."],
  ]) {
    await compare(page, printed(name, LADDER), reply);
    await sees(page, ".caption", reply);
    assert.ok((await get(page, "step")) <= 7, "the step is in the first layer");
    assert.ok((await findColour(page, MARK)).count > 100);
  }
  await compare(page, printed("right", LADDER), "Every distance is right");
  await frames(page);
  assert.doesNotMatch(await caption(page), /You have/);

  await start(page, "3 1\n1 1 3 3", "My distances");
  await compare(page, "4 3 2\n3 2 1\n2 1 0", /a portal reaches \(1,\s1\), but you have it at 4.*One-way portals/);
  await compare(page, "0 1 2\n1 2 1\n2 1 0", "the same as (3, 3) at the other end of its portal");
  await compare(page, "1 2 2\n2 2 1\n2 1 2", "The search starts on (3, 3), at distance 0, but you have it at 2");
});

test("the line to add comes in four languages, and the input can be copied", async () => {
  const page = await open();
  await start(page, "3 1\n1 1 3 3", "My distances");
  for (const [language, call] of Object.entries({
    Python: "print(",
    Java: "println(",
    "C++": "cout",
    JavaScript: "log(",
  })) {
    await page.getByLabel("Programming language").selectOption(language);
    assert.ok((await page.innerText(".steps code")).includes(call));
  }
  await press(page, "Copy the input");
  assert.deepEqual(parse(await clipboard(page)), [await get(page, "board")]);
});

test("it says how a table was read, and the user can change that", async () => {
  const page = await open();
  await start(page, stringify(snakes(3, 3, [[2, 8]]), "leetcode"), "My distances");
  await compare(
    page,
    "1 0\n2 1\n3 1\n4 1\n5 1\n6 1\n7 1\n8 3",
    /You have 2 at distance 1.*Read as cell and distance, from 1/,
  );
  await page.click(".table-reading summary");
  await page.getByLabel("I record where a roll lands").check();
  await sees(page, "#comparison", /but you have it at 3.*by landing square/);
  await page.getByLabel("Table layout").selectOption("cell and distance, from 0");
  await sees(page, "#comparison", "The search starts on 1");
});

test("text that is no table is refused, and the board stays", async () => {
  const page = await open();
  await start(page, stringify(LADDER, "leetcode"), "My distances");
  await compare(page, "2 1\n1 1 2 2 <b>", "cannot be read as the distances");
  await compare(page, "1 0\n15 1\n3 1\n... 30 more lines", "cut short");
  assert.deepEqual(await get(page, "board"), LADDER);
});

test("long output and files stay out of the box, and the first wrong cell comes into view", async () => {
  const page = await open();
  await start(page, "400 1\n400 400 7 9", "My distances");
  const row = (r) => Array.from({ length: 400 }, (_, c) => 798 - r - c).join(" ");
  const table = Array.from({ length: 400 }, (_, r) => row(r)).join("\r\n");
  await compare(page, table, "a portal reaches (7, 9)");
  assert.equal(await page.inputValue("#printed"), "");
  await frames(page);
  const [x, y] = await centre(page, 6 * 400 + 9);
  const marked = await findColour(page, MARK);
  assert.ok(marked.count > 100 && x > 340 && y > 0 && y < 720);

  await page.fill("#printed", "0");
  const file = { name: "out.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${table}`, "utf16le") };
  await page.setInputFiles(".finder [type=file]", file);
  await sees(page, "#comparison", "a portal reaches (7, 9)");
});

test("each habit and slip in a trace gets its own reply, in the student's numbering", async () => {
  const page = await open();
  const replies = async (board, cases) => {
    await start(page, JSON.stringify(board), "My distances");
    for (const [text, reply] of cases) {
      await compare(page, text, reply);
      assert.doesNotMatch(await page.innerText("#comparison"), /Every distance is right|rounding|if, not while/);
    }
  };
  const board = snakes(5, 5, [
    [3, 14],
    [14, 8],
  ]);
  await replies(board, [
    [printed("seven faces", board), /You have 8 at distance 1, but no roll from square 1 ends there\.(?! That)/],
    [trace(board, { first: 1 }), /your search is right.*You count the start as 1.*here it is 3/],
    [trace(board, { take: "pop", stop: "never" }), /Your distances fall.*front of the queue/],
    [trace(board).replace(/ \d+$/gm, " 0"), /no distance above 0.*after the cell’s distance is set/],
    [`1 0\n2 1\n14 1\n4 1\n${TRACEBACK}`, "stopped with an error: “IndexError: list index out of range”"],
    [TRACEBACK.replace("IndexError", "KeyError"), "stopped with an error: “KeyError"],
  ]);
  await replies(LADDER, [
    [trace(LADDER, { queues: "both", base: 0 }), /your search is right.*such as 2 \(your 1\).*never rolls on/],
  ]);
  const [portal] = parse("3 1\n1 1 3 3");
  await replies(portal, [
    [trace(portal).replace(/ \d+$/gm, " -1"), /no distance above 0.*after the cell’s distance is set/],
    [
      trace(portal, { forgetsStart: true }),
      /\(3,\s3\) leaves your queue twice: at distance 0, and again at 2.*skips it/,
    ],
    [
      trace(portal, { marks: "leaving", neverSkips: true, base: 0 }),
      /\(your \d, \d\) leaves your queue twice.*as it enters/,
    ],
  ]);
});

test("a start at 1 can be declared, and the first wrong cell is then in the student's own distances", async () => {
  const page = await open();
  await start(page, stringify(LADDER, "leetcode"), "My distances");
  const higher = printed("five-faces", LADDER).replace(/\d+$/gm, (distance) => Number(distance) + 1);
  await compare(page, higher, "If you count from 1 on purpose");
  await page.click(".table-reading summary");
  await page.getByLabel("The start has distance 1").check();
  await sees(page, "#comparison", "at distance 0 (your 1), a roll of 6 reaches 7, but you have it at 2 (your 3).");
});

test("the drawing is still there after a visit to another group, and a paste needs no click on the box", async () => {
  const page = await open();
  await start(page, stringify(LADDER, "leetcode"), "My distances");
  await compare(page, printed("five-faces", LADDER), "a roll of 6");
  await page.click("#board-tab");
  await frames(page);
  assert.doesNotMatch(await caption(page), /a roll of 6 reaches/);
  await page.click("#bug-tab");
  await sees(page, ".caption", "a roll of 6 reaches 7");

  await pasteInto(page, "#bug-tab", printed("seven faces", LADDER));
  await sees(page, "#comparison", "You have 8 at distance 1");
  assert.deepEqual(await get(page, "board"), LADDER);
});
