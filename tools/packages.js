// @ts-check
// Installs the npm packages if they are missing or stale. It is JavaScript because it runs before they exist.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @param {string} path */
const json = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {string} name */
function isCurrent(name) {
  const folder = `node_modules/${name}`;
  return existsSync(`${folder}/package.json`) && json(`${folder}/package.json`).version === locked[folder]?.version;
}

const locked = json("package-lock.json").packages;
if (!Object.keys(locked[""].devDependencies).every(isCurrent)) {
  // Scripts are off because `prepare` would start the build that is waiting for this. The other flags undo
  // what an enclosing `npm pack --dry-run` or `NODE_ENV=production` would pass down.
  const install = "npm ci --ignore-scripts --include=dev --no-dry-run";
  if (spawnSync(install, { shell: true, stdio: ["ignore", 2, 2] }).status !== 0) {
    console.error("Could not install the npm packages. To retry: npm ci --ignore-scripts");
    process.exit(1);
  }
}
