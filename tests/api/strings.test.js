import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import english from "../../src/error/english.json" with { type: "json" };
import { errorPhrase } from "../../www/strings/errors.ts";

const isPhrase = (value) => Array.isArray(value) && value.length === 2 && /\p{Script=Han}/u.test(value[1]);

function phrasesIn(value) {
  if (isPhrase(value)) return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(phrasesIn) : [];
}

test("both languages fill in the same values", async () => {
  const paths = readdirSync("www", { recursive: true }).filter((path) => /(strings.*|words|intro)\.ts$/.test(path));
  const tables = await Promise.all(paths.map((path) => import(`../../www/${path}`)));
  const phrases = [...phrasesIn(tables), ...Object.keys(english.errors).map(errorPhrase)];
  const names = (text) => new Set(Array.from(text.matchAll(/\{(\w+)[|}]/g), ([, name]) => name));
  assert.ok(phrases.length > 300);
  for (const [en, zh] of phrases) assert.deepEqual(names(zh), names(en), en);
});

test("every error code of the crate has a sentence", () => {
  const variants = readFileSync("src/error/code.rs", "utf8").match(/(?<=^ {4})\w+(?=,$)/gm);
  const codes = variants.map((name) => name.replace(/(?<!^)[A-Z]/g, "-$&").toLowerCase());
  assert.deepEqual([...codes, "bad-input", "internal", "wasm-unavailable"].sort(), Object.keys(english.errors).sort());
});
