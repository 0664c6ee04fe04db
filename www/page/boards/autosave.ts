// Carries over the boards that version 0.1 kept in `localStorage`. Its keys are only ever read.

import { Run } from "../../engine/run.js";
import { open } from "../../engine/wasm.js";
import { newId } from "../state/page.js";
import type { Problem } from "../state/state.js";
import type { Database } from "./database.js";
import { type Entry, factsOf, fingerprintOf } from "./entry.js";

/** The autosave's boards, newest first. */
export function autosavedTexts(read: (key: string) => string | undefined): string[] {
  const texts = [read("board"), ...(read("earlier") ?? "").split("\n"), read("unreadable")];
  return [...new Set(texts.filter((text): text is string => Boolean(text)))];
}

/** Gives each text an entry, once, so a deleted board does not come back. Returns the new texts that are not boards. */
export async function carryOver(database: Database, texts: string[]): Promise<Problem[]> {
  const carried = new Set(await database.carried());
  const unreadable: Problem[] = [];
  const now = Date.now();
  for (const [age, text] of texts.entries()) {
    const fingerprint = fingerprintOf(text);
    if (carried.has(fingerprint)) continue;
    let run: Run;
    try {
      run = new Run(open(text));
    } catch (error) {
      unreadable.push({ text, error });
      await database.update((entries) => entries, undefined, fingerprint);
      continue;
    }
    const id = newId();
    // The autosave has no times, so these only keep its order.
    const entry: Entry = { id, revision: id, changed: now - age, source: "autosave", board: factsOf(run) };
    run.release();
    await database.update((entries) => [...entries, entry], run.json, fingerprint);
  }
  return unreadable;
}
