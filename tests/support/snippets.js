// The code blocks of docs/embedding.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const text = readFileSync("docs/embedding.md", "utf8");

/** `file` is set if the block's first line is a comment that names one. */
export const SNIPPETS = Array.from(text.matchAll(/^(`{3,})(\w+)\n(.*?)^\1$/gms), (match) => ({
  heading: [...text.slice(0, match.index).matchAll(/^## (.*)/gm)].at(-1)[1],
  file: /^(?:\/\/|<!--) (\S+\.\w+)(?: -->)?\n/.exec(match[3])?.[1],
  code: match[3],
}));

/** The first block under a heading. */
export function snippetUnder(heading) {
  const found = SNIPPETS.find((snippet) => snippet.heading === heading);
  assert.ok(found, `docs/embedding.md has no snippet under "${heading}"`);
  return found.code;
}
