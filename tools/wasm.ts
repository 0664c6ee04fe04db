// The crate to wasm, its bindings, and a module that holds the wasm as LZMA in base64.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { unpack } from "../www/engine/lzma.js";
import { TARGET, targetFolder, useRust } from "./rust.js";
import { fail, run, runPackage } from "./shell.js";

// The package gives its source as its types, and that fails our stricter checks. A widened name hides it from `tsc`.
const { compress }: { compress(bytes: Uint8Array, level: number): Uint8Array } = await import("lzma1" as string);

/** `BFS_QUICK=1` skips the slow steps that only make the wasm smaller. */
export const IS_QUICK = process.env.BFS_QUICK === "1";

const FEATURES = ["bulk-memory", "reference-types", "multivalue", "nontrapping-float-to-int", "sign-ext"];
const OPTIMISE = [
  "-Os",
  "--converge",
  "--one-caller-inline-max-function-size=20",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
  ...FEATURES.map((name) => `--enable-${name}`),
];
/** The standard library's functions that never return. In wasm they have nowhere to print, and only trap after formatting a message. */
const PANICS = /panicking::|_fail(ed)?\b|rust_panic|handle_alloc_error|capacity_overflow/;

/** Makes each panic trap at once, so that the optimiser can drop `std::fmt`. */
async function withoutPanicMessages(wasm: Uint8Array): Promise<Uint8Array> {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  const infoOf = (_: unknown, index: number) => binaryen.getFunctionInfo(module.getFunctionByIndex(index));
  for (const { name, body, params, results } of Array.from({ length: module.getNumFunctions() }, infoOf)) {
    if (!body || !PANICS.test(name) || name.includes("bfs_board")) continue;
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
  return module.emitBinary();
}

async function optimised(folder: string): Promise<Uint8Array> {
  const bound = readFileSync(join(folder, "bindings_bg.wasm"));
  if (IS_QUICK) return bound;
  const path = join(folder, "optimised.wasm");
  writeFileSync(path, await withoutPanicMessages(bound));
  runPackage("binaryen/bin/wasm-opt", [...OPTIMISE, path, "-o", path]);
  return readFileSync(path);
}

function packed(wasm: Uint8Array): string {
  const bytes = compress(wasm, IS_QUICK ? 1 : 5);
  if (!Buffer.from(unpack(bytes)).equals(wasm)) fail("The packed wasm does not unpack to itself.");
  return Buffer.from(bytes).toString("base64");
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
  writeFileSync(join(folder, "packed.ts"), `export const packed: string = "${packed(await optimised(folder))}";\n`);
  writeFileSync(stamp, hash);
}

/** Writes `build/full`, and `build/widget` without the exports that only the API and the page call. */
export async function buildWasm(): Promise<void> {
  useRust();
  await compile("full", ["--features", "bindings"]);
  await compile("widget", ["--no-default-features", "--features", "bindings"]);
}
