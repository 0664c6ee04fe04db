// The widget's logic that needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { Run } from "../../www/engine/run.ts";
import { open } from "../../www/engine/wasm.ts";
import { buildExamples } from "../../www/page/examples.ts";
import { Editor, line } from "../../www/player/editor.ts";
import { History } from "../../www/player/history.ts";
import { Playback } from "../../www/player/playback.ts";
import { errorPhrase } from "../../www/strings/errors.ts";
import { PAGE } from "../../www/strings/page.ts";
import { WIDGET } from "../../www/strings/widget.ts";
import { boards, check } from "../support/arbitrary.js";

const english = JSON.parse(readFileSync("src/error/english.json", "utf8"));
const ERRORS = Object.fromEntries(Object.keys(english.errors).map((code) => [code, errorPhrase(code)]));

test("each example plays to its end in under a minute of the widget's own clock", () => {
  for (const { id, json } of buildExamples()) {
    const [playback, run] = [new Playback(() => {}), new Run(open(json))];
    playback.load(run, 0);
    let elapsed = 0;
    for (playback.play(); playback.isMoving && elapsed < 60_000; elapsed += 16) playback.tick(16);
    assert.deepEqual([playback.step, playback.isMoving, elapsed > 3000], [run.facts.stepCount, false, true], id);
    run.release();
  }
});

test("any edits, undone, restore the board, and redone restore the result", () => {
  const kinds = fc.constantFrom("link", "move", "unlink", "build", "erase", "exit", "resize", "clear", "random");
  const edits = fc.array(fc.tuple(kinds, fc.array(fc.nat(8), { minLength: 4, maxLength: 4 })), {
    maxLength: 30,
    size: "max",
  });
  check(150, boards, edits, (board, sequence) => {
    const widget = { playback: { step: 0 }, run: new Run(open(board)), notify() {}, emit() {} };
    widget.show = (next) => {
      widget.run.release();
      widget.run = new Run(next);
      return widget.run;
    };
    const editor = new Editor(widget);
    for (const [kind, numbers] of sequence) editor.apply(kind, numbers);
    const edited = widget.run.json;
    while (editor.history.canUndo) editor.travel(-1);
    assert.deepEqual(JSON.parse(widget.run.json), board);
    while (editor.history.canRedo) editor.travel(1);
    assert.equal(widget.run.json, edited);
  });
});

test("history is bounded in boards and in size", () => {
  const kept = (count, board) => {
    const history = new History();
    for (let n = 0; n < count; n++) history.record(board);
    let undone = 0;
    while (history.travel(-1, board)) undone++;
    return undone;
  };
  assert.deepEqual([kept(1500, "{}"), kept(10, " ".repeat(10_000_000))], [1000, 3]);
});

test("a stroke has no gaps, not even diagonal ones", () => {
  const place = fc.record({ row: fc.nat(40), column: fc.nat(40) });
  check(300, place, place, (from, to) => {
    const end = line(from, to).reduce((last, next) => {
      assert.equal(Math.abs(next.row - last.row) + Math.abs(next.column - last.column), 1);
      return next;
    }, from);
    assert.deepEqual({ ...end }, { ...to });
  });
});

test("both languages fill in the same values", () => {
  const names = (text) => new Set(Array.from(text.matchAll(/\{(\w+)/g), ([, name]) => name));
  for (const [key, [en, zh]] of [ERRORS, WIDGET, PAGE].flatMap(Object.entries))
    assert.deepEqual(names(zh), names(en), key);
});

test("every error code of the crate has a message", () => {
  const variants = /pub enum Code \{(.*?)\}/s.exec(readFileSync("src/error/code.rs", "utf8"))[1].match(/\w+(?=,\n)/g);
  const codes = variants.map((name) => name.replace(/(?<!^)[A-Z]/g, "-$&").toLowerCase());
  assert.deepEqual([...codes, "bad-input", "wasm-unavailable"].sort(), Object.keys(ERRORS).sort());
});
