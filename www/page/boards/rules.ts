// The rules of My boards, as pure functions from the stored entries to the next.
//
// Two entries may come to hold the same board. Both are kept, so that editing one cannot lose the other,
// and the list shows them as one row.

import type { Source, Work } from "../state/state.js";
import type { BoardFacts, Entry } from "./entry.js";

/** What a tab remembers about one `Work`. */
export type Draft = {
  source: Source;
  /** The fingerprint of the example or link that it began as, which needs no entry. */
  original?: string;
  /** The fingerprint of its board when the rules last saw it. */
  fingerprint?: string;
  /** The id of its entry. */
  entry?: string;
};

/** A draft's new board. */
export type Change = { id: string; time: number; board: BoardFacts };

export const holds = (entry: Entry, fingerprint: string | undefined): boolean =>
  entry.board.fingerprint === fingerprint;

/** The draft of a board that has just arrived. */
export function arrived({ source, isKept }: Work, { fingerprint }: BoardFacts): Draft {
  const isOnlyLookedAt = !isKept && (source === "example" || source === "link");
  return isOnlyLookedAt ? { source, original: fingerprint, fingerprint } : { source };
}

/** The draft of an entry that has just been opened. */
export function opened({ id, source, board }: Entry): Draft {
  return { source, entry: id, fingerprint: board.fingerprint };
}

/** Applies a change. Applying it again, as a reload may, does nothing more. */
export function save(entries: Entry[], draft: Draft, change: Change): { entries: Entry[]; draft: Draft } {
  const { id, time, board } = change;
  const { fingerprint } = board;
  if (fingerprint === draft.fingerprint) return { entries, draft };

  const applied = entries.find((entry) => entry.revision === id || entry.id === id);
  if (applied) return { entries, draft: { ...draft, fingerprint, entry: applied.id } };

  // A draft that is back at its original may have left a named entry, which redo takes up again.
  const wasAtOriginal = draft.fingerprint === draft.original;
  const stored = entries.find((entry) => entry.id === draft.entry);
  // An entry that another tab has changed is left to that tab, and this one begins a new entry.
  const replaced = stored && holds(stored, wasAtOriginal ? fingerprint : draft.fingerprint) ? stored : undefined;
  const others = entries.filter((entry) => entry !== replaced);
  if (fingerprint === draft.original) {
    return { entries: replaced?.name ? entries : others, draft: { ...draft, fingerprint } };
  }
  const name = (wasAtOriginal ? replaced : stored)?.name;
  const saved: Entry = { id: replaced?.id ?? id, revision: id, changed: time, source: draft.source, name, board };
  return { entries: [...others, saved], draft: { ...draft, fingerprint, entry: saved.id } };
}

/** The rows of the list, newest first. Of entries with the same board, a named one stands for all. */
export function rowsOf(entries: Entry[]): Entry[] {
  const rows = new Map<string, Entry>();
  for (const entry of [...entries].sort((a, b) => b.changed - a.changed)) {
    const newer = rows.get(entry.board.fingerprint);
    if (!newer) rows.set(entry.board.fingerprint, entry);
    else if (entry.name && !newer.name) rows.set(entry.board.fingerprint, { ...entry, changed: newer.changed });
  }
  return [...rows.values()];
}

/** Makes an opened row one entry, so that an edit changes the whole row. A named entry is never merged away. */
export function merge(entries: Entry[], row: Entry): Entry[] {
  const { fingerprint } = row.board;
  const kept = entries.find((entry) => entry.id === row.id && holds(entry, fingerprint));
  return kept ? entries.filter((entry) => entry === kept || entry.name || !holds(entry, fingerprint)) : entries;
}
