// The list of boards as this tab last read it, and what the user can do to a row.

import type { Entry } from "./entry.js";
import { remove, rename, restore, rowsOf } from "./rules.js";
import type { Store } from "./store.js";

type Deletion = { row: Entry; removed: Entry[]; json: string | undefined };

export class Shelf {
  entries: Entry[] = [];
  rows: Entry[] = [];
  /** "blocked" if the last read failed. */
  state: "unread" | "read" | "blocked" = "unread";
  /** What undo can put back, latest last. */
  readonly deletions: Deletion[] = [];

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {}

  rowHolding(fingerprint: string | undefined): Entry | undefined {
    return this.rows.find(({ board }) => board.fingerprint === fingerprint);
  }

  async refresh(): Promise<void> {
    try {
      this.entries = await this.store.entries();
      this.rows = rowsOf(this.entries);
      this.state = "read";
    } catch {
      this.state = "blocked";
    }
    this.onChange();
  }

  async rename(row: Entry, name: string): Promise<void> {
    await this.store.update((entries) => rename(entries, row, name));
    await this.refresh();
  }

  async delete(row: Entry): Promise<void> {
    const json = await this.store.board(row.board.fingerprint);
    let removed: Entry[] = [];
    await this.store.update((entries) => {
      const result = remove(entries, row);
      removed = result.removed;
      return result.entries;
    });
    if (removed.length > 0) this.deletions.push({ row, removed, json });
    await this.refresh();
  }

  /** If the store refuses, the deletion stays on offer. */
  async undoDelete(): Promise<void> {
    const deletion = this.deletions.pop();
    if (!deletion) return;
    try {
      await this.store.update((entries) => restore(entries, deletion.removed), deletion.json);
    } catch (error) {
      this.deletions.push(deletion);
      throw error;
    }
    await this.refresh();
  }
}
