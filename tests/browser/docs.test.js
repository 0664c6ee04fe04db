// The snippets in the docs are run as they stand.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "../../dist/index.js";
import english from "../../src/error/english.json" with { type: "json" };
import { MISTAKE_LESSONS } from "../../www/strings/lessons.ts";
import { get, press, sees, useBrowser } from "../support/browser.js";

const { host } = useBrowser();
const read = (path) => readFileSync(path, "utf8");

function snippets(path, language) {
  const found = Array.from(read(path).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, text]) => text);
  assert.notEqual(found.length, 0);
  return found;
}

test("each JavaScript snippet gives the values that it shows", async () => {
  for (const snippet of ["docs/api.md", "docs/errors.md"].flatMap((path) => snippets(path, "js"))) {
    assert.match(snippet, /; \/\/ → /);
    const code = snippet
      .replace('"bfs-board"', `"${new URL("../../dist/index.js", import.meta.url)}"`)
      .replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";${code}`)}`);
  }
});

test("each HTML snippet shows its boards", async () => {
  for (const snippet of ["README.md", "docs/embedding.md"].flatMap((path) => snippets(path, "html"))) {
    const page = await host(snippet);
    assert.equal(await page.locator("canvas:visible").count(), snippet.split("</bfs-board>").length - 1);
    if (!snippet.includes("<button")) continue;
    await press(page, "Watch the teleport");
    await sees(page, ".caption", "teleport to (1, 2)");
    assert.equal(await get(page, "step"), 8);
  }
});

test("the JSON snippet opens, and every error code and mistake is listed", () => {
  assert.equal(parse(snippets("docs/formats.md", "json")[0]).length, 2);
  for (const [path, table] of [
    ["docs/errors.md", english.errors],
    ["docs/mistakes.md", MISTAKE_LESSONS],
  ]) {
    assert.deepEqual(
      Object.keys(table).filter((name) => !read(path).includes(`\`${name}\``)),
      [],
    );
  }
});
