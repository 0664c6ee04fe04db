// The tutorials: what their prose says is so, and what it asks for can be done.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse, solve, steps } from "../../dist/index.js";
import { findColour, frames, get, PHONE, press, sees, useBrowser } from "../support/browser.js";

const { open } = useBrowser();
const source = (name) => readFileSync(`www/tutorials/${name}`, "utf8");
const read = (page, id, name) => page.locator(id).evaluate((figure, key) => figure[key], name);

/** A cell's centre, once its figure is in view. */
const centre = (page, id, cell) =>
  page.locator(id).evaluate((figure, number) => {
    figure.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = figure.cellRect(number);
    return [x + width / 2, y + height / 2];
  }, cell);

async function drag(page, from, to) {
  await page.mouse.move(...(await centre(page, "#yours", from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, "#yours", to)));
  await page.mouse.up();
}

async function openFast(address, options) {
  const page = await open(address, options);
  await page.locator("bfs-board").evaluateAll((figures) => {
    for (const figure of figures) figure.speed = 200;
  });
  return page;
}

/** Presses a phrase, and waits for what it plays to end. */
async function play(page, phrase, id) {
  await press(page, phrase);
  await page.waitForFunction((figure) => !document.querySelector(figure).playing, id);
}

test("both languages have the same figures, buttons and code, and each button names its section's figure", () => {
  for (const puzzle of ["snakes", "maze"]) {
    const markup = (language) =>
      source(`${puzzle}.${language}.html`).match(/<(bfs-board|button|li) ("[^"]*"|[^">])*>|<pre.*?<\/pre>/gs);
    assert.deepEqual(markup("zh"), markup("en"));
    for (const section of source(`${puzzle}.en.html`).split("<section").slice(1)) {
      const [, id] = /<bfs-board id="(\w+)"/.exec(section);
      for (const [button] of section.matchAll(/<button.*?>/g)) assert.ok(button.includes(`data-bfs-for="${id}"`));
    }
  }
});

test("each phrase plays what it says", async () => {
  const tours = {
    snakes: [
      ["Pull the board straight", "#line", { layout: "line" }],
      ["fold it back", "#line", { layout: "board" }],
      ["Roll a 1", "#search", { queue: [15] }],
      ["The other rolls", "#search", { queue: [15, 3, 4, 5, 6, 7] }],
      ["15 leaves", "#search", { current: 15, queue: [3, 4, 5, 6, 7] }],
      ["what it finds", "#search", { queue: [3, 4, 5, 6, 7, 16, 13, 18, 19, 20, 21] }],
      ["3 takes its turn", "#search", { current: 3, queue: [4, 5, 6, 7, 16, 13, 18, 19, 20, 21] }],
      ["Once square 1 is done", "#layers", { layout: "layers", queue: [15, 3, 4, 5, 6, 7] }],
      ["take out that many", "#layers", { layer: { distance: 1, size: 6, taken: 6 } }],
      ["Keep going", "#layers", { step: 136, answer: "4" }],
      ["Put the squares back", "#layers", { layout: "board", step: 136 }],
    ],
    maze: [
      ["spreads from there", "#forwards", { step: 73, answer: "5" }],
      ["start at the exit", "#backwards", { current: 29 }],
      ["A teleport", "#backwards", { current: 29, queue: [24, 33, 28, 23, 8] }],
      ["two waves spread", "#backwards", { queue: [], answer: "3.97" }],
      ["Stack the cells", "#mean", { layout: "layers", answer: "3.97" }],
      ["Put them back", "#mean", { layout: "board" }],
      ["fills them in order", "#mean", { layout: "layers", step: 159 }],
      ["the columns", "#large", { layout: "layers" }],
      ["One search", "#large", { layout: "board", queue: [] }],
    ],
  };
  for (const [puzzle, tour] of Object.entries(tours)) {
    const page = await openFast(`/${puzzle}.en.html`);
    for (const [phrase, id, expected] of tour) {
      await play(page, phrase, id);
      for (const [name, value] of Object.entries(expected)) assert.deepEqual(await read(page, id, name), value, phrase);
    }
  }
});

test("the matrix on show is the board beside it", async () => {
  const page = await open("/snakes.en.html");
  assert.deepEqual(parse(await page.textContent(".matrix")), [await read(page, "#matrix", "board")]);
});

test("the maze's figures are those that its prose gives", async () => {
  const board = await read(await open("/maze.en.html"), "#backwards", "board");
  const count = (input) => [...steps(input)].length;
  const fromEveryCell = Array.from({ length: 36 }, (_, index) => count({ ...board, start: index + 1 }));
  const many = fromEveryCell.reduce((sum, each) => sum + each).toLocaleString("en");
  const { sum, answer } = solve(board);
  for (const name of ["maze.en.html", "maze.zh.html"]) {
    assert.match(source(name), new RegExp(` ${count(board)} .* ${many}\\D.* ${sum} .*<b>${answer}</b>`, "s"));
  }
});

test("a second press of a one-step phrase replays it, and Step forward still works", async () => {
  for (const [address, phrase, id, from] of [
    ["/snakes.en.html", "15 leaves", "#search", 7],
    ["/maze.en.html", "A teleport", "#backwards", 20],
  ]) {
    const page = await openFast(address);
    await play(page, phrase, id);
    await frames(page);
    await page.evaluate(() => {
      window.shown = [];
      addEventListener("bfs-step", ({ detail }) => window.shown.push(detail.step));
    });
    await play(page, phrase, id);
    await frames(page);
    assert.deepEqual(await page.evaluate(() => window.shown), [from, from + 1]);
    await page.locator(id).evaluate((figure) => figure.next());
    assert.equal(await read(page, id, "step"), from + 2);
  }
});

test("on a phone, a tapped phrase stays where it is, with its board in view", async () => {
  for (const name of ["snakes.en", "maze.zh"]) {
    const page = await openFast(`/${name}.html`, PHONE);
    for (const phrase of await page.locator("section:not(.exercise) > div button").all()) {
      await phrase.evaluate((button) => button.scrollIntoView({ block: "end" }));
      const before = await phrase.boundingBox();
      await page.touchscreen.tap(before.x + before.width / 2, before.y + before.height / 2);
      await frames(page);
      const words = await phrase.textContent();
      assert.ok(await phrase.evaluate((button) => button === document.activeElement), words);
      assert.deepEqual(await phrase.boundingBox(), before, words);
      const figure = await page.locator(`#${await phrase.getAttribute("data-bfs-for")}`).boundingBox();
      assert.ok(figure.y >= 0 && figure.y + figure.height <= before.y, words);
    }
  }
});

test("a phrase points at cells on hover, on focus and on a tap", async () => {
  const isRinged = async (page) => {
    await frames(page);
    return (await findColour(page, "214,18,125")).count > 0;
  };
  const page = await open("/maze.en.html");
  await page.hover("text=a portal");
  assert.ok(await isRinged(page));
  await page.hover("h1");
  assert.ok(!(await isRinged(page)));
  await page.focus("button:text-is('the corner')");
  assert.ok(await isRinged(page));

  const phone = await open("/maze.en.html", PHONE);
  await phone.tap("text=a portal");
  assert.ok(await isRinged(phone));
});

test("Try your own board opens the tutorial's puzzle", async () => {
  const page = await open("/maze.en.html");
  for (const puzzle of ["maze", "snakes"]) {
    await page.goto(new URL(`${puzzle}.en.html`, page.url()).href);
    await page.click("text=Try your own board");
    await page.locator("#question:not(:empty)").waitFor();
    assert.equal((await get(page, "board")).puzzle, puzzle);
  }
});

test("the practice figure can be finished", async () => {
  const page = await open("/snakes.en.html");
  for (const cell of [1, 2, 11, 4, 5, 6, 7, 2, 8, 11, 12, 13, 14, 16]) {
    await page.mouse.click(...(await centre(page, "#practice", cell)));
  }
  await sees(page, "#practice .caption", "14 right, 0 wrong");
});

test("in the maze, a drag from the exit adds a portal, and both goals can be met", async () => {
  const page = await open("/maze.en.html");
  await drag(page, 49, 1);
  await sees(page, "#yours .caption", /Added a portal.*6\.00.*4\.14/);
  assert.equal((await read(page, "#yours", "board")).exit, undefined);
  await press(page, "Undo");
  assert.equal(await read(page, "#yours", "answer"), "6.00");
  assert.equal(await page.locator(".met").count(), 1);
  await drag(page, 49, 17);
  assert.equal(await page.locator(".met").count(), 2);
});

test("a blocked board is never said to take -1 moves", async () => {
  const page = await open("/snakes.en.html");
  await drag(page, 2, 35);
  await press(page, "Undo");
  for (let head = 13; head <= 18; head++) await drag(page, head, head - 12);
  assert.equal(await read(page, "#yours", "answer"), "-1");
  await sees(page, "#yours .caption", "no route");
  assert.equal(await page.getByText(/-1 move/).count(), 0);
  assert.equal(await page.locator(".met").count(), 2);
});

for (const name of ["snakes.en", "snakes.zh", "maze.en", "maze.zh"]) {
  test(`${name}: a mouse is told to drag, and a finger is told taps that work`, async () => {
    const exercise = (page) => page.locator("section:has(#yours) > div").innerText();
    assert.match(await exercise(await open(`/${name}.html`)), /drag|拖/);

    const phone = await open(`/${name}.html`, PHONE);
    assert.doesNotMatch(await phone.innerText("main"), /drag|click|拖/i);
    assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    const before = await read(phone, "#yours", "answer");
    for (const [, name] of (await exercise(phone)).matchAll(/“(.*?)”/g)) {
      await phone.getByRole("button", { name, exact: true }).tap();
    }
    for (const cell of [2, 35]) await phone.touchscreen.tap(...(await centre(phone, "#yours", cell)));
    assert.notEqual(await read(phone, "#yours", "answer"), before);
  });
}

test("the page's theme reaches the figures, and the tutorial's language goes back", async () => {
  const prepare = (page) => page.addInitScript(() => localStorage.setItem("bfs-board.theme", "dark"));
  const page = await open("/maze.en.html", { colorScheme: "light", prepare });
  await frames(page);
  const ground = await page
    .locator("#backwards [part=frame]")
    .evaluate((frame) => getComputedStyle(frame).backgroundColor);
  assert.equal(ground, "rgb(20, 25, 34)");
  await page.click("text=中文");
  await sees(page, "#forwards .caption", "起点");
  await page.click("text=试试你自己的棋盘");
  await page.waitForFunction(() => location.pathname === "/index.html" && document.documentElement.lang === "zh-Hans");
});

test("they work where storage is blocked", async () => {
  const prepare = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      }),
    );
  const page = await open("/snakes.en.html", { prepare });
  await page.click("text=中文");
  await sees(page, "#yours .caption", "答案：6");
});
