// rustfmt, clippy and Biome on all code, and `tsc` on the source.

import { TARGET } from "./rust.js";
import { run, runPackage } from "./shell.js";
import { buildWasm } from "./wasm.js";

// `tsc` needs the bindings' types.
await buildWasm();
run("cargo", ["fmt", "--all", "--check"]);
for (const scope of [
  ["--workspace", "--all-targets"],
  ["--target", TARGET],
  ["--target", TARGET, "--no-default-features"],
]) {
  run("cargo", ["clippy", "--locked", "--quiet", ...scope, "--", "--deny", "warnings"]);
}
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
