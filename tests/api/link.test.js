import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { parse } from "../../dist/index.js";
import { decodeLink, encodeLink } from "../../www/page/share/link.ts";
import { boards, checkAsync } from "../support/arbitrary.js";
import { maze, SMALL } from "../support/cases.js";

// The files in `frozen` are what a release wrote. They are never regenerated.
const frozen = (name) => readFileSync(`tests/fixtures/frozen/${name}`, "utf8").trim();
const FROZEN_MAZE = maze(
  3,
  4,
  [
    [12, 2],
    [5, 8],
  ],
  { walls: [6, 7], exit: 1 },
);

test("version 1 files and links open", async () => {
  assert.deepEqual(parse(frozen("snakes-v1.json")), [SMALL]);
  assert.deepEqual(parse(frozen("maze-v1.json")), [FROZEN_MAZE]);
  const { json, settings } = await decodeLink(frozen("link-v1.txt"));
  assert.deepEqual([parse(json), settings.get("step")], [[FROZEN_MAZE], "9"]);
});

test("a link gives back its board and step", () =>
  checkAsync(100, boards, fc.nat(), async (board, step) => {
    const { json, settings } = await decodeLink(`#${await encodeLink(JSON.stringify(board), { step: `${step}` })}`);
    assert.deepEqual([parse(json), Number(settings.get("step"))], [[board], step]);
  }));

test("a link cut short or with a character changed never opens as another board", async () => {
  const link = frozen("link-v1.txt");
  const { json } = await decodeLink(link);
  for (let at = link.indexOf("board="); at < link.length; at++) {
    await assert.rejects(decodeLink(link.slice(0, at)), { key: "link-damaged" });
    const changed = link.slice(0, at) + (link[at] === "x" ? "y" : "x") + link.slice(at + 1);
    // Gzip's header has a few bytes that mean nothing.
    assert.equal(
      await decodeLink(changed).then(
        (opened) => opened.json,
        (error) => error.key === "link-damaged" && json,
      ),
      json,
    );
  }
});

test("a later link says so, and an anchor is no link", async () => {
  await assert.rejects(decodeLink("#v=2&anything=else"), { key: "link-later" });
  assert.equal(await decodeLink("#top"), undefined);
});

test("a link that unpacks past the limit is refused", async () => {
  const link = (length) => `#v=1&board=${gzipSync(" ".repeat(length)).toString("base64url")}`;
  assert.equal((await decodeLink(link(2 ** 24))).json.length, 2 ** 24);
  await assert.rejects(decodeLink(link(2 ** 24 + 1)), { code: "text-too-long" });
});
