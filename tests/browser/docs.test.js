// The snippets in the docs are run as they stand.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "../../dist/index.js";
import english from "../../src/error/english.json" with { type: "json" };
import { useBrowser } from "../support/browser.js";

const { host } = useBrowser();
const MANUALS = ["README.md", "docs/api.md", "docs/errors.md", "docs/mistakes.md"];
const read = (path) => readFileSync(path, "utf8");

function snippets(path, language) {
  const found = Array.from(read(path).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, text]) => text);
  assert.notEqual(found.length, 0);
  return found;
}

test("each JavaScript snippet gives the values that it shows", async () => {
  for (const snippet of MANUALS.flatMap((path) => snippets(path, "js"))) {
    assert.match(snippet, /; \/\/ → /);
    const code = snippet
      .replace('"bfs-board"', `"${new URL("../../dist/index.js", import.meta.url)}"`)
      .replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";${code}`)}`);
  }
});

test("the README's HTML shows its boards", async () => {
  for (const snippet of snippets("README.md", "html")) {
    const page = await host(snippet);
    assert.equal(await page.locator("canvas:visible").count(), snippet.split("</bfs-board>").length - 1);
  }
});

test("the JSON snippet opens, and every error code is listed", () => {
  assert.equal(parse(snippets("docs/formats.md", "json")[0]).length, 2);
  const unlisted = Object.keys(english.errors).filter((code) => !read("docs/errors.md").includes(`\`${code}\``));
  assert.deepEqual(unlisted, []);
});

test("every link between the documents leads to a file and a heading", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const documents = [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  for (const path of documents) {
    for (const [link, file, anchor] of read(path).matchAll(/\]\((?!http)([^)#\s]*)#?([^)\s]*)\)/g)) {
      const target = file ? join(dirname(path), file) : path;
      assert.ok(existsSync(target), `${path}: ${link}`);
      if (!anchor) continue;
      const anchors = Array.from(read(target).matchAll(/^#+ (.*)$/gm), ([, heading]) => anchorOf(heading));
      assert.ok(anchors.includes(anchor), `${path}: ${link}`);
    }
  }
});
