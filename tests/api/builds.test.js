// The other tests check the full wasm. The widget's build must read every text in the same way.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import "../support/panics.js";
import * as texts from "../support/texts.js";

async function engineOf(name) {
  const outfile = `build/${name}/engine.mjs`;
  const tsconfigRaw = { compilerOptions: { paths: { "#wasm/*": [`./build/${name}/*`] } } };
  await build({ entryPoints: ["www/engine/wasm.ts"], bundle: true, format: "esm", tsconfigRaw, outfile });
  return import(`../../${outfile}`);
}

function inputsIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  const lines = names.flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").trim().split("\n"));
  return lines.map((line) => JSON.parse(line).input);
}

function resultOf({ open, intoBoard }, text) {
  try {
    return { board: intoBoard(open(text)) };
  } catch (error) {
    assert.equal(error.name, "BoardError");
    return { ...error };
  }
}

test("both builds give the same board, or the same error, for every text case", async () => {
  const [full, widget] = await Promise.all(["full", "widget"].map(engineOf));
  const fromFiles = ["tests/fixtures", "../shared/cases"].filter(existsSync).flatMap(inputsIn);
  const cases = [...fromFiles, ...Object.values(texts).flat(2)].filter((text) => typeof text === "string");
  const results = cases.map((text) => {
    const result = resultOf(full, text);
    assert.deepEqual(resultOf(widget, text), result, text);
    return result;
  });
  assert.ok(results.filter(({ board }) => board).length > 100);
  assert.ok(results.filter(({ code }) => code).length > 30);
});
