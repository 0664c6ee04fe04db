// Carries over the boards that version 0.1 kept in `localStorage`. Its keys are only ever read.

import { type Entry, type Facts, fingerprintOf, newId, summarize } from "./entry.js";
import type { Store } from "./store.js";

export type AutosaveKey = "board" | "earlier" | "unreadable";

/** Validates and solves a board, or throws. */
export type Examine = (text: string) => { json: string; facts: Facts };

export type Unreadable = { text: string; error: unknown };

/** The autosave's boards, newest first. */
export function autosavedTexts(read: (key: AutosaveKey) => string | undefined): string[] {
  const texts = [read("board"), ...(read("earlier") ?? "").split("\n"), read("unreadable")];
  return [...new Set(texts.filter((text): text is string => Boolean(text)))];
}

/**
 * Gives each text an entry, once: a board that the user then deletes does not come back.
 * Returns the new texts that are not boards.
 */
export async function carryOver(
  store: Pick<Store, "carried" | "carry">,
  texts: string[],
  examine: Examine,
): Promise<Unreadable[]> {
  const carried = new Set(await store.carried());
  const unreadable: Unreadable[] = [];
  const now = Date.now();
  for (const [age, text] of texts.entries()) {
    const fingerprint = fingerprintOf(text);
    if (carried.has(fingerprint)) continue;
    let examined: ReturnType<Examine>;
    try {
      examined = examine(text);
    } catch (error) {
      unreadable.push({ text, error });
      await store.carry(fingerprint, (entries) => entries);
      continue;
    }
    const id = newId();
    const board = summarize(examined.json, examined.facts);
    // The autosave has no times, so these only keep its order.
    const entry: Entry = { id, revision: id, changed: now - age, source: "autosave", board };
    await store.carry(fingerprint, (entries) => [...entries, entry], examined.json);
  }
  return unreadable;
}
