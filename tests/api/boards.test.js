import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { autosavedTexts, carryOver } from "../../www/page/boards/autosave.ts";
import { fingerprintOf } from "../../www/page/boards/entry.ts";
import { remove, rename, restore } from "../../www/page/boards/rules.ts";
import { FACTS, MemoryStore, SimulatedTab } from "../support/simulated-tab.js";

const frozen = (name) => JSON.parse(readFileSync(`tests/fixtures/frozen/${name}`, "utf8"));

/** Runs steps such as "paste A" in one tab, and gives the list after each has been stored. */
async function listAfter(steps, tab = new SimulatedTab(new MemoryStore())) {
  for (const step of steps.split(", ")) {
    await tab.perform(...step.split(" "));
    await tab.settled();
  }
  return tab.store.list().sort().join("");
}

for (const [rule, steps, list] of [
  ["looking stores nothing", "example E, link L, undo, reload", ""],
  ["an edit changes the entry on show", "paste A, edit B, type C", "C"],
  ["anything else begins an entry", "paste A, file B, shrink C, random D, example X, edit E, link Y, edit F", "ABCDEF"],
  ["undo goes back to the earlier entry", "paste A, paste B, undo, edit C", "BC"],
  ["an entry undone to its example disappears", "paste A, example E, edit B, edit C, undo, undo", "A"],
  ["redo brings it back", "example E, edit B, undo, redo", "B"],
  ["a board is listed once", "paste A, paste B, file A", "AB"],
  ["passing through a listed board leaves it", "paste A, paste B, edit A, edit C", "AC"],
  ["undoing a repeated edit leaves the first", "example E, edit A, example E, edit A, undo", "A"],
  ["an opened row changes as one", "paste A, paste A, example E, open A, edit B", "B"],
  ["a reload goes on with the same entry", "paste A, reload, edit B", "B"],
  ["undo onto a link stores nothing", "paste A, link L, open A, undo, reload", "A"],
]) {
  test(rule, async () => assert.equal(await listAfter(steps), list));
}

test("when two tabs edit one entry, both results survive, even if they were once the same", async () => {
  const store = new MemoryStore();
  const first = new SimulatedTab(store);
  const second = new SimulatedTab(store);
  await listAfter("paste A", first);
  await listAfter("open A", second);
  await listAfter("edit B", first);
  assert.equal(await listAfter("edit B, edit C, edit D", second), "BD");
});

test("a name outlasts edits, undo and redo, and stands for an unnamed twin", async () => {
  const tab = new SimulatedTab(new MemoryStore());
  await listAfter("example E, edit A", tab);
  await tab.store.update((entries) => rename(entries, entries[0], " Homework "));
  await listAfter("undo, redo, edit B, paste B", tab);
  assert.deepEqual(
    tab.store.rows().map(({ name }) => name),
    ["Homework"],
  );
});

test("a refused board is held, through a reload, until there is room", async () => {
  const tab = new SimulatedTab(new MemoryStore());
  await listAfter("paste A", tab);
  tab.store.isFull = true;
  assert.equal(await listAfter("paste B, edit C, example E, edit D, undo, reload", tab), "A");
  assert.deepEqual(
    tab.tab.refused.map(({ json }) => json),
    ["C"],
  );
  tab.store.isFull = false;
  tab.tab.retry();
  assert.equal(await listAfter("example E", tab), "AC");
});

test("a reload that cuts off a write loses nothing, and stores nothing twice", async () => {
  for (let turns = 0; turns < 12; turns++) {
    const tab = new SimulatedTab(new MemoryStore());
    await listAfter("paste A", tab);
    for (const board of "BCD") void tab.perform("edit", board);
    for (let turn = 0; turn < turns; turn++) await null;
    assert.equal(await listAfter("reload", tab), "D");
    assert.equal(tab.store.stored.length, 1);
  }
});

/**
 * What the list owes the user: the last board of each line of work. An edit releases only the board that it
 * replaces, and only where the two lines of work are one, through opening a row or reloading.
 */
class Debts {
  owed = [];
  made = new Set();

  record(work, before, after) {
    if (before === after) return;
    this.owed = this.owed.filter((debt) => !(debt.board === before && debt.work.family === work.family));
    if (after === work.original) return;
    this.owed.push({ work, board: after });
    this.made.add(after);
  }

  join(works, work, board) {
    const families = new Set(this.owed.filter((debt) => debt.board === board).map((debt) => debt.work.family));
    for (const other of works) if (families.has(other.family)) other.family = work.family;
  }
}

const ARRIVALS = ["paste", "file", "shrink", "random", "example", "link"];
const ACTIONS = [
  ...ARRIVALS,
  "edit",
  "edit",
  "edit",
  "type",
  "undo",
  "undo",
  "redo",
  "open",
  "reload",
  "delete",
  "restore",
];
const step = fc.record({
  tab: fc.nat(1),
  action: fc.constantFrom(...ACTIONS),
  // Few boards, so that lines of work often meet.
  board: fc.constantFrom(..."ABCDEFGH"),
  // How far the writes get before the same tab's next step.
  turns: fc.nat(8),
});

async function checkSequence(steps) {
  const store = new MemoryStore();
  const tabs = [new SimulatedTab(store), new SimulatedTab(store)];
  const debts = new Debts();
  const works = [];
  const deleted = [];
  const begin = (tab, original) => {
    tab.now.work = { family: works.length, original };
    works.push(tab.now.work);
    return tab.now.work;
  };
  async function check() {
    for (const tab of tabs) await tab.settled();
    const list = store.list();
    assert.equal(new Set(list).size, list.length, "a board is listed twice");
    for (const { board } of debts.owed) assert.ok(list.includes(board), `${board} is lost`);
    for (const board of list) assert.ok(debts.made.has(board), `${board} was only looked at`);
  }

  for (const tab of tabs) {
    await tab.perform("example", "A");
    begin(tab, "A");
  }
  for (const [n, { action, board, turns, tab: index }] of steps.entries()) {
    const tab = tabs[index];
    const before = tab.now;
    if (steps[n - 1]?.tab !== index || ["open", "delete", "restore"].includes(action)) await check();
    const row = store.rows().find((entry) => store.board(entry) === board);
    if (ARRIVALS.includes(action)) {
      await tab.perform(action, board);
      const isLookedAt = action === "example" || action === "link";
      debts.record(begin(tab, isLookedAt ? board : undefined), undefined, board);
    } else if (action === "reload") {
      await tab.perform(action);
      assert.equal(tab.now.json, before.json, "a tab reloads to what it showed");
      tab.now.work = before.work;
    } else if (action === "open" && row) {
      await tab.perform(action, board);
      debts.join(works, begin(tab), board);
    } else if (action === "delete" && row) {
      const { entries, removed } = remove(store.stored, row);
      await store.update(() => entries);
      deleted.push({ removed, board, owed: debts.owed.filter((debt) => debt.board === board) });
      debts.owed = debts.owed.filter((debt) => debt.board !== board);
      assert.ok(!store.list().includes(board));
    } else if (action === "restore" && deleted.length > 0) {
      const last = deleted.pop();
      await store.update((entries) => restore(entries, last.removed), last.board);
      debts.owed.push(...last.owed);
    } else if (["edit", "type", "undo", "redo"].includes(action)) {
      await tab.perform(action, board);
      if (tab.now.lineage === before.lineage) debts.record(before.work, before.json, tab.now.json);
    }
    for (let turn = 0; turn < turns; turn++) await null;
  }
  await check();
}

test("whatever two tabs do, the last state of every entry not deleted or undone is listed", async () => {
  const sequences = fc.array(step, { maxLength: 60, size: "max" });
  await fc.assert(fc.asyncProperty(sequences, checkSequence), { seed: 909, numRuns: 600 });
});

test("version 0.1's autosave is carried over once, in order", async () => {
  const keys = frozen("autosave-v1.json");
  const texts = autosavedTexts((key) => keys[`bfs-board.${key}`]);
  const examine = (json) => {
    assert.equal(JSON.parse(json).version, 1);
    return { json, facts: FACTS };
  };
  const store = new MemoryStore();
  const unreadable = await carryOver(store, texts, examine);
  assert.deepEqual(store.list(), [keys["bfs-board.board"], ...keys["bfs-board.earlier"].split("\n")]);
  assert.deepEqual(
    unreadable.map(({ text }) => text),
    [keys["bfs-board.unreadable"]],
  );
  await store.update(() => []);
  assert.deepEqual(await carryOver(store, texts, examine), []);
  assert.deepEqual(store.list(), []);
});

test("fingerprints are those of the frozen database, and tell near boards apart", () => {
  for (const [fingerprint, json] of frozen("boards-v1.json").boards) assert.equal(fingerprintOf(json), fingerprint);
  const near = Array.from({ length: 90_000 }, (_, n) => `[[${100 + (n % 300)},${100 + Math.floor(n / 300)}]]`);
  assert.equal(new Set(near.map(fingerprintOf)).size, near.length);
});
