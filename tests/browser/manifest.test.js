// `custom-elements.json` says what the real element has: no more and no less.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { onBoard, SCRIPT, tag, useBrowser } from "../support/browser.js";

const { host } = useBrowser();
const [declared] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0].declarations;
const namesOf = (list) => list.map(({ name }) => name).sort();
const distinct = (names) => [...new Set(names)].sort();
const figure = () => host(SCRIPT + tag("3 0"));

test("the manifest has the element's properties and methods", async () => {
  const members = await onBoard(await figure(), (element) =>
    Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(element)))
      .filter(([name]) => !/^constructor$|Callback$/.test(name))
      .map(([name, { get, set }]) => `${name} ${get ? "field" : "method"} ${Boolean(get && !set)}`),
  );
  const listed = declared.members.map(({ name, kind, readonly = false }) => `${name} ${kind} ${readonly}`);
  assert.deepEqual(listed.sort(), members.sort());
});

test("the manifest has its attributes, and the properties that reflect them", async () => {
  const page = await figure();
  const observed = await onBoard(page, (element) => element.constructor.observedAttributes);
  assert.deepEqual(namesOf(declared.attributes), distinct(observed));
  for (const { name, attribute } of declared.members.filter(({ reflects }) => reflects)) {
    const written = await page.evaluate((property) => {
      const element = document.createElement("bfs-board");
      element[property] = 2;
      return element.getAttributeNames();
    }, name);
    assert.deepEqual(written, [attribute]);
  }
});

test("the manifest has its events, parts and CSS properties", async () => {
  const parts = await onBoard(await figure(), ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]),
  );
  assert.deepEqual(namesOf(declared.cssParts), distinct(parts));
  const script = readFileSync("dist/bfs-board.js", "utf8");
  assert.deepEqual(namesOf(declared.cssProperties), distinct(script.match(/--bfs-[\w-]+/g)));
  assert.deepEqual(namesOf(declared.events), distinct(script.match(/(?<=")bfs-(?!board)[a-z]+(?=")/g)));
});
