// The tutorials: what their prose says is so, and what it asks for can be done.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { solve } from "../../dist/index.js";
import { frames, PHONE, press, sees, useBrowser } from "../support/browser.js";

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

async function openFast(address) {
  const page = await open(address);
  await page.locator("bfs-board").evaluateAll((figures) => {
    for (const figure of figures) figure.speed = 200;
  });
  return page;
}

test("they import nothing private, and both languages have the same figures and buttons", () => {
  for (const name of readdirSync("www/tutorials").filter((file) => file.endsWith(".ts"))) {
    const outside = source(name).match(/^import .*"\.\.\/.*$/gm) ?? [];
    for (const line of outside) assert.match(line, /^import type .* from "\.\.\/element\.js";$/);
    assert.doesNotMatch(source(name), /shadowRoot/);
  }
  for (const puzzle of ["snakes", "maze"]) {
    const tags = (language) => source(`${puzzle}.${language}.html`).match(/<(bfs-board|button|li) ("[^"]*"|[^">])*>/g);
    assert.deepEqual(tags("zh"), tags("en"));
  }
});

test("each phrase plays what it says", async () => {
  const tours = {
    snakes: [
      ["One move", "#layers", /6 new cells at distance 1/],
      ["Two moves", "#layers", /at distance 2/],
      ["Keep going", "#layers", /Answer: 7 moves/],
      ["Roll a 1", "#tour", /ladder climbs to 38/],
      ["38 leaves", "#tour", /Take 38/],
      ["a snake", "#tour", /snake drops.*Seen already/],
    ],
    maze: [
      ["spreads from it", "#forwards", /Answer: 5 moves/],
      ["A teleport", "#tour", /teleport to \(2, 2\)/],
      ["Two waves spread", "#tour", /Answer: 3\.97/],
    ],
  };
  for (const [puzzle, tour] of Object.entries(tours)) {
    const page = await openFast(`/${puzzle}.en.html`);
    for (const [phrase, id, caption] of tour) {
      await press(page, phrase);
      await page.waitForFunction((figure) => !document.querySelector(figure).playing, id);
      await sees(page, `${id} .caption`, caption);
    }
  }
});

test("Step forward works after a one-step phrase is pressed twice", async () => {
  const page = await open("/maze.en.html");
  for (let presses = 0; presses < 2; presses++) {
    await press(page, "A teleport");
    await page.waitForFunction(() => document.getElementById("tour").step === 21);
  }
  await page.locator("#tour").getByRole("button", { name: "Step forward" }).click();
  assert.equal(await read(page, "#tour", "step"), 22);
});

test("a phrase points at cells on hover, on focus and on a tap", async () => {
  const highlight = (page) => read(page, "#forwards", "highlight");
  const page = await open("/maze.en.html");
  await page.hover("text=a portal");
  assert.equal(await highlight(page), "8 29");
  await page.hover("h1");
  assert.equal(await highlight(page), null);
  await page.focus("text=one cell");
  assert.equal(await highlight(page), "1");

  const phone = await open("/maze.en.html", PHONE);
  for (const [phrase, cells] of [
    ["a portal", "8 29"],
    ["one cell", "1"],
  ]) {
    await phone.tap(`text=${phrase}`);
    await frames(phone);
    assert.equal(await highlight(phone), cells);
  }
});

test("a search from every cell gives the one search's numbers, for the work that the prose says", async () => {
  const page = await open("/maze.en.html", { prepare: (fresh) => fresh.clock.install() });
  // A second press starts again.
  for (const milliseconds of [1000, 20_000]) {
    await press(page, "Search from every cell");
    await page.clock.runFor(milliseconds);
  }
  const distances = await page.locator(".distances span").allTextContents();
  const sum = distances.reduce((total, distance) => total + Number(distance), 0);
  assert.equal(sum, solve(await read(page, "#tour", "board")).sum);
  assert.equal(await page.textContent("[data-count=searches]"), "36");
  const many = await page.textContent("[data-count=steps]");
  const one = await read(page, "#tour", "stepCount");
  assert.match(source("maze.en.html"), new RegExp(`${one} steps instead of ${many}`));
  assert.match(source("maze.zh.html"), new RegExp(`${one} 次操作，而不是 ${many}`));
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
  await sees(page, "#yours .caption", /Added a portal.*6\.00 → 4\.14/);
  assert.equal((await read(page, "#yours", "board")).exit, undefined);
  await press(page, "Undo");
  await sees(page, "[data-answer]", "6.00");
  assert.equal(await page.locator(".met").count(), 1);
  await drag(page, 49, 17);
  assert.equal(await page.locator(".met").count(), 2);
});

test("a blocked board is never said to take -1 moves", async () => {
  const page = await open("/snakes.en.html");
  await drag(page, 2, 35);
  await press(page, "Undo");
  for (let head = 13; head <= 18; head++) await drag(page, head, head - 12);
  await sees(page, "p", "The answer is now -1.");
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
    const before = await phone.textContent("[data-answer]");
    const [, tool] = /“(.*?)”/.exec(await exercise(phone));
    await phone.getByRole("button", { name: tool, exact: true }).tap();
    for (const cell of [2, 35]) await phone.touchscreen.tap(...(await centre(phone, "#yours", cell)));
    assert.notEqual(await phone.textContent("[data-answer]"), before);
  });
}

test("the page's theme reaches the figures, and the tutorial's language goes back", async () => {
  const prepare = (page) => page.addInitScript(() => localStorage.setItem("bfs-board.theme", "dark"));
  const page = await open("/maze.en.html", { colorScheme: "light", prepare });
  await frames(page);
  const ground = await page.locator("#tour [part=frame]").evaluate((frame) => getComputedStyle(frame).backgroundColor);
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
  await sees(page, "[data-answer]", "6");
});
