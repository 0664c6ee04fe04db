// The crate to wasm, its bindings, and a module that holds the wasm as deflated base64.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { deflateAsync } from "@gfx/zopfli";
import { TARGET, targetFolder, useRust } from "./rust.js";
import { run, runPackage } from "./shell.js";

/** `BFS_QUICK=1` skips the slow steps that only make the wasm smaller. */
export const IS_QUICK = process.env.BFS_QUICK === "1";

const FEATURES = ["bulk-memory", "reference-types", "multivalue", "nontrapping-float-to-int", "sign-ext"];
const OPTIMISE = [
  "-Os",
  "--converge",
  "--strip-debug",
  "--strip-producers",
  ...FEATURES.map((name) => `--enable-${name}`),
];

async function pack(folder: string): Promise<Uint8Array> {
  const bound = join(folder, "bindings_bg.wasm");
  if (IS_QUICK) return deflateRawSync(readFileSync(bound));
  const optimised = join(folder, "optimised.wasm");
  runPackage("binaryen/bin/wasm-opt", [...OPTIMISE, bound, "-o", optimised]);
  return deflateAsync(readFileSync(optimised), {});
}

async function compile(name: string, flags: string[]): Promise<void> {
  // Panic locations would otherwise carry the builder's home folder into the wasm.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: remap };
  // Only a cdylib by itself gets link-time optimisation.
  run("cargo", ["rustc", "--locked", "--release", "--target", TARGET, "--crate-type", "cdylib", ...flags], { env });

  const built = join(targetFolder(), TARGET, "release", "bfs_board.wasm");
  const folder = join("build", name);
  const stamp = join(folder, "stamp");
  const inputs = createHash("sha256").update(readFileSync(built)).update(readFileSync("tools/wasm.ts"));
  const hash = inputs.update(`${IS_QUICK}`).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  mkdirSync(folder, { recursive: true });
  run("cargo", ["run", "--locked", "--package", "bindgen", "--", built, folder]);
  const packed = Buffer.from(await pack(folder)).toString("base64");
  writeFileSync(join(folder, "packed.ts"), `export const packed: string = "${packed}";\n`);
  writeFileSync(stamp, hash);
}

/** Writes `build/full`, and `build/widget` without the exports that only the API and the page call. */
export async function buildWasm(): Promise<void> {
  useRust();
  await compile("full", ["--features", "bindings"]);
  await compile("widget", ["--no-default-features", "--features", "bindings"]);
}
