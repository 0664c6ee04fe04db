// Running other programs.

import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Ends the process with a message and no stack trace. */
export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program with its output on standard error, which keeps `npm pack`'s own output clean. */
export function attempt(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  if (!attempt(program, args, options)) fail(`This command failed: ${[program, ...args].join(" ")}`);
}

/** Runs a program from an npm package, given its path in `node_modules`. */
export function runPackage(script: string, args: string[]): void {
  run(process.execPath, [join("node_modules", script), ...args]);
}

/** What a program prints, or nothing if it cannot run. */
export function output(program: string, args: string[]): string {
  return spawnSync(program, args, { encoding: "utf8", maxBuffer: Infinity }).stdout?.trim() ?? "";
}

/** The first of these programs that is on `PATH`. */
export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** Installs Debian packages, where that needs no password. */
export function aptInstall(packages: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const apt = (...args: string[]): boolean =>
    process.getuid?.() === 0
      ? attempt("apt-get", ["-qq", ...args], { env })
      : attempt("sudo", ["-n", "apt-get", "-qq", ...args], { env });
  return findProgram(["apt-get"]) !== undefined && apt("update") && apt("install", "-y", ...packages);
}
