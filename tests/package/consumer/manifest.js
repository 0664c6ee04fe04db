// Finds the manifest as an editor does, and checks it against the published schema.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import Ajv from "ajv";

const require = createRequire(import.meta.url);
const manifest = require(`./node_modules/bfs-board/${require("bfs-board/package.json").customElements}`);
const validate = new Ajv({ strict: false }).compile(require("custom-elements-manifest/schema.json"));
assert.ok(validate(manifest), JSON.stringify(validate.errors));
assert.equal(require("bfs-board/custom-elements.json"), manifest);
console.log(manifest.modules[0].exports[0].name);
