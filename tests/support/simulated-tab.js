// A tab of the page with no browser: the real `Tab`, over a store in memory. A board is any short text.

import { rowsOf } from "../../www/page/boards/rules.ts";
import { Tab } from "../../www/page/boards/tab.ts";

export const FACTS = { puzzle: "maze", rows: 1, columns: 1, answer: "0.00" };

export class MemoryStore {
  stored = [];
  isFull = false;
  #boards = new Map();
  #carried = new Set();

  rows = () => rowsOf(this.stored);
  board = (entry) => this.#boards.get(entry.board.fingerprint);
  list = () => this.rows().map(this.board);
  carried = async () => [...this.#carried];

  async update(rule, json) {
    if (this.isFull) throw new Error("The store is full");
    this.stored = rule(this.stored);
    // As in IndexedDB, an entry overwrites another with its id.
    this.stored = [...new Map(this.stored.map((entry) => [entry.id, entry])).values()];
    for (const entry of this.stored) this.#boards.set(entry.board.fingerprint, this.board(entry) ?? json);
  }

  async carry(fingerprint, rule, json) {
    if (!this.#carried.has(fingerprint)) await this.update(rule, json);
    this.#carried.add(fingerprint);
  }
}

export class SimulatedTab {
  /** The board on show, with its lineage. */
  now;
  #session = new Map();
  #load;

  constructor(store) {
    this.store = store;
    this.#start();
  }

  settled = () => this.tab.settled();

  async perform(action, json) {
    const { past, future } = this.#load;
    if (action === "reload") {
      this.#reload();
    } else if (action === "undo" || action === "redo") {
      const [from, to] = action === "undo" ? [past, future] : [future, past];
      if (from.length === 0) return;
      to.push(this.now);
      this.now = from.pop();
      this.#record(action);
    } else if (action === "open") {
      const row = this.store.rows().find((entry) => this.store.board(entry) === json);
      await this.tab.open(this.#bring(json), row);
    } else {
      if (action === "edit" || action === "type") this.#commit({ ...this.now, json });
      else this.#bring(json);
      this.#record(action);
    }
  }

  #record(cause) {
    this.#load.link = cause === "link" ? this.now.json : undefined;
    this.tab.record(this.now, cause);
  }

  #commit(next) {
    if (this.now) this.#load.past.push(this.now);
    this.#load.future.length = 0;
    this.#load.link = undefined;
    this.now = next;
    return next;
  }

  #bring(json) {
    return this.#commit({ json, lineage: this.#load.lineages++, facts: FACTS });
  }

  /** A write that is under way may or may not have been committed, and the old load hears no more of it. */
  #reload() {
    const { link } = this.#load;
    this.#load.isOver = true;
    this.#start();
    if (link) void this.perform("link", link);
    else this.tab.resume(this.#bring(this.tab.home.json), this.tab.home);
  }

  #start() {
    const load = { past: [], future: [], lineages: 0, isOver: false };
    const never = new Promise(() => {});
    const update = async (rule, json) => {
      await null;
      if (load.isOver) await never;
      await this.store.update(rule, json);
      if (load.isOver) await never;
    };
    const session = {
      getItem: (key) => this.#session.get(key) ?? null,
      setItem: (key, value) => load.isOver || this.#session.set(key, value),
      removeItem: (key) => load.isOver || this.#session.delete(key),
    };
    this.#load = load;
    this.now = undefined;
    this.tab = new Tab({ update }, () => session);
  }
}
