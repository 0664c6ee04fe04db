// Puts a Rust toolchain that can build wasm first on `PATH`.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, findProgram, output } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_VERSION = "1.96.0";
const CONDA_HOME = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "bfs-board", `rust-${CONDA_VERSION}`);
const CONDA_ARGS = [
  ...["create", "-q", "-y", "-p", CONDA_HOME, "-c", "conda-forge"],
  ...[`rust=${CONDA_VERSION}`, `rust-std-${TARGET}=${CONDA_VERSION}`],
];

/** On Windows, conda keeps Unix-style packages under `Library`. */
const CONDA_PREFIX = process.platform === "win32" ? join(CONDA_HOME, "Library") : CONDA_HOME;

const hasTarget = (): boolean => existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]));

function useCachedConda(): boolean {
  if (!existsSync(join(CONDA_PREFIX, "lib", "rustlib", TARGET))) return false;
  process.env.PATH = join(CONDA_PREFIX, "bin") + delimiter + process.env.PATH;
  return hasTarget();
}

function installWithRustup(): boolean {
  return attempt("rustup", ["target", "add", TARGET], { timeout: 180_000 }) && hasTarget();
}

function installWithConda(): boolean {
  const conda = findProgram(["micromamba", "mamba", "conda"]);
  console.error(`Installing Rust ${CONDA_VERSION} with its wasm target from conda-forge.`);
  return conda !== undefined && attempt(conda, CONDA_ARGS) && useCachedConda();
}

/** `BFS_TOOLCHAIN=conda` skips the machine's own Rust. */
export function useRust(): void {
  const ways =
    process.env.BFS_TOOLCHAIN === "conda"
      ? [useCachedConda, installWithConda]
      : [hasTarget, useCachedConda, installWithRustup, installWithConda];
  if (ways.some((way) => way())) return;
  fail(
    `Rust's ${TARGET} target is missing and could not be installed. Run one of these, then try again:\n` +
      `  rustup target add ${TARGET}\n  micromamba ${CONDA_ARGS.join(" ")}`,
  );
}

/** Cargo's output folder, which need not be `target/`. */
export function targetFolder(): string {
  const metadata = output("cargo", ["metadata", "--locked", "--no-deps", "--format-version", "1"]);
  return (JSON.parse(metadata) as { target_directory: string }).target_directory;
}
