// The crate to wasm, its bindings, and a module that holds the wasm as LZMA in base64.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { unpack } from "../www/engine/lzma.js";
import { TARGET, targetFolder, useRust } from "./rust.js";
import { fail, run, runPackage } from "./shell.js";
import { PANICS, PANICS_AND_FORMATTING, withoutSourcePaths, withTraps } from "./shrink-wasm.js";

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

type Variant = { name: string; features: string; rustFlags: string[]; trapped: RegExp };

const FULL: Variant = { name: "full", features: "bindings,api", rustFlags: [], trapped: PANICS };
/** Without the exports that only the API and the page call. Its hot loops are inlined by hand, so it can favour size. */
const WIDGET: Variant = {
  name: "widget",
  features: "bindings",
  rustFlags: ["-Copt-level=z"],
  trapped: PANICS_AND_FORMATTING,
};

async function optimised(folder: string, trapped: RegExp): Promise<Uint8Array> {
  const bound = readFileSync(join(folder, "bindings_bg.wasm"));
  if (IS_QUICK) return bound;
  const path = join(folder, "optimised.wasm");
  writeFileSync(path, withoutSourcePaths(await withTraps(bound, trapped)));
  runPackage("binaryen/bin/wasm-opt", [...OPTIMISE, path, "-o", path]);
  return readFileSync(path);
}

function packed(wasm: Uint8Array): string {
  const bytes = compress(wasm, IS_QUICK ? 1 : 5);
  if (!Buffer.from(unpack(bytes)).equals(wasm)) fail("The packed wasm does not unpack to itself.");
  return Buffer.from(bytes).toString("base64");
}

async function compile({ name, features, rustFlags, trapped }: Variant): Promise<void> {
  // Panic locations would otherwise carry the builder's home folder into the wasm.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  // `tools/bindgen` says why there are no reference types.
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: [remap, "-Ctarget-feature=-reference-types"].join("\x1f") };
  // Only a cdylib by itself gets link-time optimisation.
  const target = ["--release", "--target", TARGET, "--crate-type", "cdylib"];
  run("cargo", ["rustc", "--locked", ...target, "--no-default-features", "--features", features, "--", ...rustFlags], {
    env,
  });

  const built = join(targetFolder(), TARGET, "release", "bfs_board.wasm");
  const folder = join("build", name);
  const stamp = join(folder, "stamp");
  const inputs = createHash("sha256").update(readFileSync(built));
  for (const tool of ["tools/wasm.ts", "tools/shrink-wasm.ts", "tools/bindgen/src/main.rs"])
    inputs.update(readFileSync(tool));
  const hash = inputs.update(`${IS_QUICK}`).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  mkdirSync(folder, { recursive: true });
  run("cargo", ["run", "--locked", "--package", "bindgen", "--", built, folder]);
  writeFileSync(
    join(folder, "packed.ts"),
    `export const packed: string = "${packed(await optimised(folder, trapped))}";\n`,
  );
  writeFileSync(stamp, hash);
}

/** Writes `build/full` and `build/widget`. */
export async function buildWasm(): Promise<void> {
  useRust();
  await compile(FULL);
  await compile(WIDGET);
}
