// "Find a bug", from a program's distances and from the check-up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkup, parse, solve, stringify } from "../../dist/index.js";
import { centre, findColour, frames, get, press, sees, useBrowser } from "../support/browser.js";
import { snakes } from "../support/cases.js";
import { ask, caption, clipboard, pasteInto, start } from "../support/finder.js";
import { MISTAKEN } from "../support/mistaken.js";
import { kitFor } from "../support/programs.js";
import { UNLISTED } from "../support/unlisted.js";

const { open } = useBrowser();
const MARK = "207,61,18";
const LADDER = snakes(6, 6, [[2, 15]]);
const PROGRAMS = { ...MISTAKEN.snakes, ...UNLISTED.snakes, right: ({ solve }) => solve() };

const lines = ({ taken }) => taken.map((pair) => pair.join(" ")).join("\n");
const printed = (name, board) => lines(PROGRAMS[name](kitFor(board)));

async function compare(page, text, reply) {
  await pasteInto(page, "#printed", text);
  await sees(page, ".way", reply);
}

test("each kind of fault is explained from the student's own table", async () => {
  const page = await open();
  await start(page, stringify(LADDER, "leetcode"), "My distances");
  for (const [name, reply] of [
    [
      "destination-off-by-one",
      "You have 16 at distance 1, but no roll from square 1 ends there. The ladder on 2 ends on 15.",
    ],
    ["five-faces", "From 1, at distance 0, a roll of 6 reaches 7, but you have it at 2."],
    ["optional-jumps", "You have 2 at distance 1, but a roll to 2 goes on by the ladder to 15."],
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
  await compare(page, "4 3 2\n3 2 1\n2 1 0", /a portal reaches \(1, 1\), but you have it at 4.*One-way portals/);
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
  await page.getByLabel("Layout").selectOption("cell and distance, from 0");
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

async function runCheckup(page, name) {
  await press(page, "Copy all 8");
  const boards = (await clipboard(page)).split("\n").flatMap((line) => parse(line));
  assert.deepEqual(boards, checkup("snakes"));
  const outputs = boards.map((board, n) => `Case ${n + 1}: ${PROGRAMS[name](kitFor(board)).answer}`);
  await pasteInto(page, ".checkup input", outputs.join("\n"));
}

test("the check-up names a listed mistake, and clears a right solution", async () => {
  const page = await open();
  await start(page, stringify(LADDER, "leetcode"), "Check my code");
  await press(page, "Check");
  await sees(page, ".way", "Board 1 needs its output");
  await runCheckup(page, "right");
  await sees(page, "#findings", "All 8 are right");
  await runCheckup(page, "top-row-first");
  await sees(page, "#findings", "Found: Top row first");
  await press(page, "中文");
  await sees(page, "#findings", "找到了：从最上面一行开始编号");
  await press(page, "在小棋盘上演示");
  await sees(page, "#diagnosis [aria-expanded=true]", "从最上面一行开始编号");
});

test("when nothing matches, the smallest failed board opens for comparing distances", async () => {
  const page = await open();
  await start(page, stringify(LADDER, "leetcode"), "Check my code");
  await runCheckup(page, "no roll of 1");
  await sees(page, ".finder .note", "Board 2 is the smallest that fails: its answer is 2, not 5.");
  const board = await get(page, "board");
  assert.deepEqual(board, checkup("snakes")[1]);
  await compare(page, printed("no roll of 1", board), "a roll of 1 reaches 2, but you never reach it");
});

test("the maze's check-up takes one output at a time, and minds their form", async () => {
  const page = await open();
  await start(page, "3 0", "Check my code");
  for (const [n, board] of checkup("maze").entries()) {
    const { sum, reached } = solve(board);
    await page.getByTitle(`Copy board ${n + 1}`).click();
    assert.deepEqual(parse(await clipboard(page)), [board]);
    await page.getByLabel(`Your output for board ${n + 1}`).fill((sum / reached).toFixed(6));
  }
  await page.keyboard.press("Enter");
  await sees(page, "#findings", "the judge wants them written as here: 2.13, 4.38, 1230.94");
});

test("axe finds nothing in any of the three ways, with a result showing", async () => {
  const page = await open("/", { colorScheme: "dark" });
  await page.addScriptTag({ path: "node_modules/axe-core/axe.min.js" });
  const violations = async () => (await page.evaluate("axe.run('.finder')")).violations.map(({ id }) => id);
  await start(page, stringify(LADDER, "leetcode"), "Check my code");
  await runCheckup(page, "five-faces");
  await sees(page, "#findings", "Found");
  assert.deepEqual(await violations(), []);
  await press(page, "My distances");
  await compare(page, printed("five-faces", LADDER), "a roll of 6");
  await page.click(".table-reading summary");
  assert.deepEqual(await violations(), []);
  await press(page, "My answer");
  await ask(page, "6", /Suspect.*Show on the board/);
  assert.deepEqual(await violations(), []);
});

test("a run that never ends is an output too", async () => {
  const page = await open();
  await start(page, stringify(LADDER, "leetcode"), "Check my code");
  await pasteInto(page, ".checkup input", "3\n2\nTime Limit Exceeded\n4\n4\n5\n7\nTLE");
  await sees(page, ".finder .note", "never ends on board 3");
  assert.deepEqual(await get(page, "board"), checkup("snakes")[2]);
});
