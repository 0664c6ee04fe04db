import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { encodeLink } from "../../www/page/link.ts";
import { downloaded, drag, get, paste, press, sees, useBrowser } from "../support/browser.js";
import { maze, SMALL, snakes } from "../support/cases.js";

const { open } = useBrowser();
const MINE = maze(3, 3, [[1, 6]]);
const choose = (page, buffer) =>
  page.setInputFiles("[type=file]", { name: "<b>case.txt", mimeType: "text/plain", buffer });

test("the page says how it read the text, and offers each board of several", async () => {
  const page = await open();
  await paste(page, "1 2\n1 22\n27 2\n100 5");
  await sees(page, "#reading", /Baekjoon 16928: 1 ladder, 2 snakes.*square 1 never fires.*last square fires/);
  await paste(page, "2\n1\n3 22\n1\n2 30");
  await page.getByLabel("Board", { exact: true }).selectOption("2 of 2");
  assert.deepEqual(await get(page, "board"), snakes(5, 6, [[2, 30]]));
  await page.getByLabel("Write as").selectOption("baekjoon");
  await sees(page, "#reading", "holds only 10 × 10");
  await drag(page, 9, 4);
  assert.equal(await page.inputValue("#source"), "1\n2\n2 30 9 4\n");
});

test("an error points into the user's text, and leaves both text and board", async () => {
  const page = await open();
  const [before, text] = [await get(page, "board"), "<img src=x>\n3 2\n1 1 2 2\n1 1 4<b> 3"];
  await paste(page, text);
  await sees(page, "#reading", "Line 4, column 5: “4<b>” is not a number.");
  await press(page, "Show me");
  assert.equal(await page.$eval("#source", (box) => box.selectionStart), text.indexOf("4<b>"));
  assert.deepEqual(
    [await page.inputValue("#source"), await get(page, "board"), await page.locator("img, b").count()],
    [text, before, 0],
  );
});

test("files are opened, dropped and saved", async () => {
  const page = await open();
  await choose(page, Buffer.from("\ufeff样例输入\r\n3 1\r\n1 1 2 3", "utf16le"));
  await sees(page, "#reading", "Lanqiao: 1 portal");
  assert.deepEqual(JSON.parse(await downloaded(page, () => press(page, "Save file"))), MINE);
  await choose(page, Buffer.from([0xff, 0xff, 0]));
  await sees(page, "#reading", "“<b>case.txt” is not a text file");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "board.json"));
    return transfer;
  }, JSON.stringify(SMALL));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await sees(page, "#reading", "JSON: 1 ladder, 1 snake");
});

test("neither someone's link, nor editing it, nor an example destroys the user's own board", async () => {
  const page = await open();
  const home = page.url();
  await paste(page, JSON.stringify(MINE));
  await page.goto(`${home}#${await encodeLink(JSON.stringify(SMALL))}`);
  await sees(page, ".note", "Your own is untouched");
  const link = page.url();
  await drag(page, 4, 13);
  await page.waitForURL((url) => url.href !== link);
  await page.reload();
  await sees(page, "#reading", "2 ladders");
  await page.goto(home);
  assert.deepEqual(await get(page, "board"), MINE);
  await page.selectOption("#example", "hub");
  await page.reload();
  assert.equal(await page.inputValue("#example"), "hub");
  await page.selectOption("#example", "mine");
  assert.deepEqual(await get(page, "board"), MINE);
});

test("a board displaced by an edited example, or from another tab, can be had back", async () => {
  const page = await open();
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await page.bringToFront();
  await paste(page, JSON.stringify(MINE));
  await page.selectOption("#example", "no-chain");
  await drag(page, 4, 13);
  await otherTab.bringToFront();
  await drag(otherTab, 4, 13);
  await page.reload();
  assert.deepEqual(await page.locator("[value^=earlier]").allTextContents(), [
    "Snakes and Ladders 5 × 5",
    "Portal maze 3 × 3",
  ]);
  await page.selectOption("#example", "earlier-1");
  assert.deepEqual(await get(page, "board"), MINE);
  assert.deepEqual(await page.locator("[value^=earlier]").allTextContents(), [
    "Snakes and Ladders 6 × 6",
    "Snakes and Ladders 5 × 5",
  ]);
});

test("a submission opens on its failing board, and undo brings its text back", async () => {
  const page = await open();
  const text = "2\n1\n3 22\n1\n2 30\nYour Output\n3\n9";
  await paste(page, text);
  await drag(page, 9, 4);
  await sees(page, "#reading", "1 snake");
  await press(page, "Undo");
  assert.deepEqual([await page.inputValue("#source"), await page.inputValue("#which")], [text, "2 of 2"]);
  await page.selectOption("#which", "2 of 2");
  assert.equal(await page.inputValue("#given"), "9");
});

test("a damaged or later link is explained, over a working page", async () => {
  const link = await encodeLink(JSON.stringify(SMALL));
  for (const [fragment, message] of [
    [link.slice(0, -9), "damaged or cut short"],
    [link.replace("v=1", "v=2"), "later version"],
  ]) {
    const page = await open(`/#${fragment}`);
    await sees(page, "[role=alert]", message);
    assert.equal(await get(page, "answer"), "4");
    await sees(await open(`/#view=widget&${fragment}`), "[role=alert]", message);
  }
});

test("a board too large for a link is offered as a file", async () => {
  const page = await open();
  await page.selectOption("#example", "contest");
  await press(page, "Share link");
  await sees(page, "dialog", "too large for a practical link");
  const file = await downloaded(page, () => page.locator("dialog").getByText("Save file").click());
  assert.equal(JSON.parse(file).portals.length, 2000);
});

test("the page works when storage is full or blocked", async () => {
  const full = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const blocked = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  for (const script of [full, blocked]) {
    const page = await open("/", { prepare: (fresh) => fresh.addInitScript(script) });
    await paste(page, JSON.stringify(MINE));
    await sees(page, "[role=alert]", "cannot keep the board");
    assert.deepEqual(await get(page, "board"), MINE);
  }
});

test("a version 1 autosave opens, and one that cannot be read is set aside", async () => {
  const saved = (text) => ({
    prepare: (page) => page.addInitScript((value) => localStorage.setItem("bfs-board.board", value), text),
  });
  assert.deepEqual(
    await get(await open("/", saved(readFileSync("tests/fixtures/frozen/snakes-v1.json", "utf8"))), "board"),
    SMALL,
  );
  const page = await open("/", saved('{"version":2}'));
  await sees(page, "[role=alert]", "later version");
  await paste(page, "3 0");
  assert.equal(await page.evaluate(() => localStorage.getItem("bfs-board.unreadable")), '{"version":2}');
});

test("an unreadable autosave is never offered, even if an example was on show", async () => {
  const store = () => Object.assign(localStorage, { "bfs-board.board": '{"version":2}', "bfs-board.example": "hub" });
  const page = await open("/", { prepare: (fresh) => fresh.addInitScript(store) });
  await sees(page, "[role=alert]", "later version");
  assert.deepEqual([await page.inputValue("#example"), await page.locator("[value=mine]").count()], ["hub", 0]);
  await paste(page, "7 0");
  assert.deepEqual([await page.inputValue("#example"), await page.locator("[value^=earlier]").count()], ["mine", 0]);
});
