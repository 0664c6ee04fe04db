// The recipes of docs/embedding.md, run as they stand with the real frameworks.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { centre, colourOf, drag, frames, get, onBoard, press, sees, serve, useBrowser } from "../support/browser.js";
import { SNIPPETS } from "../support/snippets.js";
import { copyProject, pack, run } from "./project.js";

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, n) => ordersOf(items.toSpliced(n, 1)).map((rest) => [first, ...rest]));

const isLight = (colour) => colour.split(",").every((channel) => channel > 200);

describe("the recipes", () => {
  const { open } = useBrowser();
  const sites = {};
  let folder;

  before(async () => {
    folder = copyProject("frameworks");
    for (const { file, code } of SNIPPETS.filter(({ file }) => file)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), code);
    }
    run(`npm install --no-audit "${pack(folder)}"`, folder);
    // Strict mode renders twice only in React's development build.
    run("npx vite build --minify false", folder, { NODE_ENV: "development" });
    // VitePress has a Vite of its own, which would read this file too.
    rmSync(join(folder, "vite.config.js"));
    run("npx vitepress build", folder);
    sites.slides = await serve(folder);
    sites.app = await serve(join(folder, "dist"));
    sites.vitepress = await serve(join(folder, ".vitepress/dist"));
  });

  after(() => {
    for (const site of Object.values(sites)) site.close();
    rmSync(folder, { recursive: true });
  });

  test("reveal.js: a clicker steps the figure, then the deck, and back", async () => {
    const page = await open(`${sites.slides.origin}/slides.html`, { viewport: { width: 1920, height: 1080 } });
    await page.waitForSelector(".reveal.ready");
    const click = async (key) => {
      await page.keyboard.press(key);
      return page.evaluate(() => `${Reveal.getIndices().h}:${document.querySelector("bfs-board").step}`);
    };
    assert.equal(await click("PageDown"), "0:7");
    // The clicker still works once the speaker has pointed at a cell, which gives the figure the focus.
    await page.mouse.click(...(await centre(page, 15)));
    assert.equal(await click("PageUp"), "0:0");

    const end = await get(page, "stepCount");
    const places = [];
    while (places.at(-1) !== `1:${end}` && places.length < 10) places.push(await click("PageDown"));
    assert.deepEqual(places.slice(-2), [`0:${end}`, `1:${end}`]);
    assert.equal(await click("PageUp"), `0:${end}`);
    assert.equal(await click("PageUp"), places.at(-3));
  });

  test("reveal.js: the figure fits the slide, and is sharp and legible at 1920 x 1080", async () => {
    const page = await open(`${sites.slides.origin}/slides.html`, { viewport: { width: 1920, height: 1080 } });
    await page.waitForSelector(".reveal.ready");
    await frames(page);
    const seen = await onBoard(page, ({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector("canvas");
      const caption = shadowRoot.querySelector("[part=caption]");
      return {
        bottom: shadowRoot.querySelector("[part=frame]").getBoundingClientRect().bottom,
        captionSize: Number.parseFloat(getComputedStyle(caption).fontSize) * Reveal.getScale(),
        sharpness: canvas.width / canvas.getBoundingClientRect().width,
      };
    });
    assert.ok(seen.bottom <= 1080 && seen.captionSize >= 28 && seen.sharpness > 0.95, JSON.stringify(seen));
  });

  test("VitePress: the figure follows the dark switch, whatever the system prefers", async () => {
    for (const colorScheme of ["light", "dark"]) {
      const page = await open(`${sites.vitepress.origin}/bfs.html`, { colorScheme });
      await sees(page, ".caption", "exit");
      for (const isDark of [colorScheme === "light", colorScheme === "dark"]) {
        await page.locator(".VPSwitchAppearance:visible").click();
        await page.waitForFunction((dark) => document.documentElement.matches(".dark") === dark, isDark);
        await frames(page, 6);
        assert.equal(isLight(await colourOf(page, 1)), !isDark);
      }
    }
  });

  test("VitePress: each step marks its line of the page's Python", async () => {
    const page = await open(`${sites.vitepress.origin}/bfs.html`);
    await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
    for (const [step, expected] of [
      [1, /^cell = queue.popleft\(\)$/],
      [2, /^dist\[to\] = .* queue.append\(to\)$/],
      [5, /^if to in dist: continue$/],
      [999, /^print/],
      [0, /^$/],
    ]) {
      await onBoard(page, (figure, wanted) => void Object.assign(figure, { step: wanted }), step);
      await frames(page);
      const lines = await page.locator(".line.highlighted").allTextContents();
      assert.match(lines.map((line) => line.trim()).join(" "), expected);
    }
  });

  test("React: the recipe and the JSX types pass tsc", () => {
    assert.equal(run("npx tsc", folder), "");
  });

  for (const name of ["React", "Vue"]) {
    for (const isFromServer of [false, true]) {
      const title = isFromServer ? `${name}, hydrated` : name;
      test(`${title}: an edit comes back with its undo, and a new board opens on defaultStep`, async () => {
        const page = await open(sites.app.origin);
        const mismatches = [];
        page.on("console", (message) => message.type() === "error" && mismatches.push(message.text()));
        await page.evaluate(`frameworks.${name}.showRecipe(document.getElementById("app"), ${isFromServer})`);
        await sees(page, ".count", "3 /");
        await press(page, "Step forward");
        await drag(page, 2, 24);
        await sees(page, "output", "Answer: 2");
        assert.equal(await get(page, "step"), 4);
        await press(page, "Undo");
        await sees(page, "output", "Answer: 4");
        await press(page, "Show a maze");
        await sees(page, "output", "Answer: 4.00");
        assert.deepEqual([await get(page, "answer"), await get(page, "step")], ["4.00", 3]);
        assert.deepEqual(mismatches, []);
      });
    }

    /** Renders a tag with each set of props in turn. Gives its answer and step after each, and then steps it on. */
    async function renderInTurn(page, rendering, propsInTurn) {
      await page.reload();
      return page.evaluate(
        async ([name, rendering, sequences]) => {
          if (rendering === "the element defined first") await defineElement();
          const mounted = [];
          for (const [first, ...rest] of sequences) {
            const container = document.body.appendChild(document.createElement("div"));
            const render = await frameworks[name].mount(container, first, rendering === "server rendering");
            mounted.push({ figure: container.firstElementChild, render, rest });
          }
          await defineElement();
          const results = [];
          for (const { figure, render, rest } of mounted) {
            const seen = [`${figure.answer} at ${figure.step}`];
            for (const props of rest) {
              figure.next();
              await render(props);
              seen.push(`${figure.answer} at ${figure.step}`);
            }
            results.push(seen);
          }
          return results;
        },
        [name, rendering, propsInTurn],
      );
    }

    for (const rendering of ["the element defined first", "a lazy import", "server rendering"]) {
      test(`${name}, with ${rendering}: defaultStep holds for a new board, in any order`, async () => {
        const page = await open(sites.app.origin);
        const turns = [
          { board: "2 0", defaultStep: 3, range: "0-8" },
          { board: "3 0", defaultStep: 3, range: "0-8" },
          { board: "5 0", defaultStep: 60, range: "50-70" },
        ];
        const sequences = ordersOf(Object.keys(turns[0])).map((order) =>
          turns.map((props) => Object.fromEntries(order.map((key) => [key, props[key]]))),
        );
        const expected = ["1.00 at 3", "2.00 at 3", "4.00 at 60"];
        assert.deepEqual(await renderInTurn(page, rendering, sequences), Array(6).fill(expected));

        // The docs say when `board` must be a string.
        const board = { version: 1, puzzle: "maze", rows: 2, columns: 2, portals: [] };
        const forms = [[{ board }], [{ board: JSON.stringify(board) }]];
        const asObject = rendering === "the element defined first" ? "1.00 at 0" : "null at 0";
        assert.deepEqual(await renderInTurn(page, rendering, forms), [[asObject], ["1.00 at 0"]]);
      });
    }
  }
});
