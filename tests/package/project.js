// A user's project, outside the checkout.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const ENVIRONMENT = { ...process.env, CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? resolve("target") };

/** What a command prints. If it fails, the error holds that too, since `tsc` reports there. */
export function run(command, cwd, variables = {}) {
  try {
    return execSync(command, { cwd, env: { ...ENVIRONMENT, ...variables }, encoding: "utf8", stdio: "pipe" }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** A temporary copy of a folder in `tests/package`. */
export function copyProject(name) {
  const folder = mkdtempSync(join(tmpdir(), "bfs-board-"));
  cpSync(join("tests/package", name), folder, { recursive: true });
  return folder;
}

/** Packs `dist/` as it stands into a folder, and gives the archive's path. */
export function pack(folder) {
  return join(folder, run(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`).split("\n").at(-1));
}
