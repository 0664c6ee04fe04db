// What a tab writes down for its next load. `sessionStorage` belongs to one tab and is written at once,
// whereas a reload may cut off a write to IndexedDB.

import type { BoardFacts } from "./entry.js";
import type { Change, Draft } from "./rules.js";

/** A change on its way to the database. `draft` is its work's id, a key of `Journal.drafts`. */
export type Job = Change & { draft: string; json: string };

/** A board on show. The journal leaves out `json` if it is long. */
export type Shown = { draft: string; board: BoardFacts; json?: string };

export type Journal = { version: 1; drafts: Record<string, Draft>; jobs: Job[]; shown?: Shown };

export type JournalStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

const KEY = "bfs-board.tab";
/** Browsers allow about five million characters in all, and writing them blocks the page. */
const LONGEST_JSON = 500_000;

export function readJournal(storage: () => JournalStorage): Journal {
  try {
    const journal = JSON.parse(storage().getItem(KEY) ?? "null");
    if (journal?.version === 1) return journal;
  } catch {
    // Blocked or damaged storage is an empty journal.
  }
  return { version: 1, drafts: {}, jobs: [] };
}

export function writeJournal(storage: () => JournalStorage, { drafts, jobs, shown }: Journal): void {
  const isShort = ({ json = "" }: { json?: string }): boolean => json.length <= LONGEST_JSON;
  const inUse = new Set([shown?.draft, ...jobs.map(({ draft }) => draft)]);
  const journal: Journal = {
    version: 1,
    drafts: Object.fromEntries(Object.entries(drafts).filter(([key]) => inUse.has(key))),
    jobs: jobs.filter(isShort),
    shown: shown && !isShort(shown) ? { ...shown, json: undefined } : shown,
  };
  try {
    // If the write fails, an outdated journal must not be left to be replayed.
    storage().removeItem(KEY);
    storage().setItem(KEY, JSON.stringify(journal));
  } catch {
    // The database still gets every change, and the page asks before it is left with one pending.
  }
}
