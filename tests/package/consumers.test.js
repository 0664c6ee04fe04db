// The package as its users get it, outside the checkout. The git install builds the last commit.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drag, get, press, sees, serve, useBrowser } from "../support/browser.js";

const { open } = useBrowser();
const env = { ...process.env, CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? resolve("target") };
const run = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

const SOURCES = {
  "npm pack": (folder) => join(folder, run(`npm pack --silent --pack-destination "${folder}"`).split("\n").at(-1)),
  "a git URL": () => `git+${pathToFileURL(resolve("."))}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it works in Node, tsc, Vite and React's strict mode`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "bfs-board-"));
    t.after(() => rmSync(folder, { recursive: true }));
    cpSync("tests/package/consumer", folder, { recursive: true });
    run(`npm install "${source(folder)}"`, folder);

    const files = readdirSync(join(folder, "node_modules/bfs-board"), { recursive: true }).filter((path) =>
      /\.|LICENSE/.test(path),
    );
    assert.deepEqual(files.filter((path) => !/^dist.*\.(js|d\.ts|txt)$/.test(path)).sort(), [
      "LICENSE",
      "README.md",
      "package.json",
    ]);
    assert.equal(run("node samples.js", folder), "4 0.75");
    run("npx tsc --strict --noEmit --module nodenext --target es2022 typed.ts", folder);

    run("npx vite build", folder);
    const site = await serve(join(folder, "dist"));
    t.after(site.close);
    const page = await open(site.origin);
    await sees(page, ".count", "3 /");
    await drag(page, 2, 24);
    await sees(page, "output", "2 moves, after 2 mounts");
    await press(page, "Undo");
    assert.equal(await get(page, "answer"), "4");
  });
}
