// Runs the crate's tests, then those of the built files in Node and in browsers.

import { readdirSync } from "node:fs";
import { browserPath } from "./browsers.js";
import { useRust } from "./rust.js";
import { run } from "./shell.js";

useRust();
const env = { ...process.env, CHROMIUM_PATH: browserPath("chromium"), FIREFOX_PATH: browserPath("firefox") };
const files = ["tests/api", "tests/browser"].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);
run("cargo", ["test", "--locked", "--quiet"], { stdio: "inherit" });
run(process.execPath, ["--import", "tsx", "--test", "--test-reporter=spec", ...files], { stdio: "inherit", env });
