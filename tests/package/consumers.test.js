// The package as its users get it, outside the checkout. The git install builds the last commit.

import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { drag, get, press, sees, serve, useBrowser } from "../support/browser.js";
import { copyProject, pack, run } from "./project.js";
import "./frameworks.js";

const SOURCES = {
  "npm pack": pack,
  "a git URL": () => `git+${pathToFileURL(resolve("."))}`,
};

describe("a project with no framework", () => {
  const { open } = useBrowser();

  for (const [name, source] of Object.entries(SOURCES)) {
    test(`installed from ${name}, it works in Node, tsc and Vite, and has a valid manifest`, async (t) => {
      const folder = copyProject("consumer");
      t.after(() => rmSync(folder, { recursive: true }));
      run(`npm install --no-audit "${source(folder)}"`, folder);

      const files = readdirSync(join(folder, "node_modules/bfs-board"), { recursive: true });
      const others = files.filter((path) => /\.|LICENSE/.test(path) && !/^dist.*\.(js|d\.ts|json|txt)$/.test(path));
      assert.deepEqual(others.sort(), ["LICENSE", "README.md", "package.json"]);
      assert.equal(run("node samples.js", folder), "4 0.75");
      assert.equal(run("node manifest.js", folder), "bfs-board");
      // React's types are not installed here, and the package's own are checked too.
      run("npx tsc --strict --noEmit --skipLibCheck false --module nodenext --target es2022 typed.ts", folder);

      run("npx vite build", folder);
      const site = await serve(join(folder, "dist"));
      t.after(site.close);
      const page = await open(site.origin);
      await sees(page, ".count", "3 /");
      await drag(page, 2, 24);
      await sees(page, "output", "2 moves");
      await press(page, "Undo");
      assert.equal(await get(page, "answer"), "4");
    });
  }
});
