// rustfmt, clippy and Biome on all code, rustdoc on the crate, and `tsc` on the source.

import { TARGET, useRust } from "./rust.js";
import { run, runPackage } from "./shell.js";
import { buildWasm } from "./wasm.js";

// `tsc` needs the bindings' types.
await buildWasm();
useRust();
run("cargo", ["fmt", "--all", "--check"]);
for (const scope of [
  ["--workspace", "--all-targets"],
  ["--target", TARGET, "--features", "bindings"],
  ["--target", TARGET, "--no-default-features", "--features", "bindings"],
]) {
  run("cargo", ["clippy", "--locked", "--quiet", ...scope, "--", "--deny", "warnings"]);
}
const strictDocs = { ...process.env, RUSTDOCFLAGS: "--deny warnings --deny missing_docs" };
run("cargo", ["doc", "--locked", "--quiet", "--no-deps"], { env: strictDocs });
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
