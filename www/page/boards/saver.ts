// Writes each board that this tab shows to the database, in order, and holds the changes that are not stored yet.

import { newId, newWork } from "../state/page.js";
import type { Version, Work } from "../state/state.js";
import type { Database } from "./database.js";
import { type Entry, factsOf } from "./entry.js";
import { type Job, type JournalStorage, readJournal, type Shown, writeJournal } from "./journal.js";
import { arrived, type Draft, merge, opened, save } from "./rules.js";

export class Saver {
  /** The board on show. */
  current: Shown | undefined;
  /** What a reload or Back returns to. A link that has just been followed is in the address, and leaves this alone. */
  home: Shown | undefined;
  /** The changes that are waiting. The first is being written. */
  readonly pending: Job[] = [];
  /** The last change of each work that the database refused. */
  refused: Job[] = [];
  /** Called when the database has taken or refused a change. */
  onStored: () => void = () => {};
  /** Resolves once no change is waiting. */
  settled: Promise<void> = Promise.resolve();

  /** By the id of their work. */
  readonly #drafts: Record<string, Draft>;

  /** Takes up what the tab's last load left unfinished. */
  constructor(
    private readonly database: Pick<Database, "update">,
    private readonly storage: () => JournalStorage,
  ) {
    const { drafts, jobs, shown } = readJournal(storage);
    this.#drafts = drafts;
    this.home = shown;
    for (const job of jobs) this.#enqueue(job);
  }

  draftOf({ draft }: { draft: string }): Draft {
    return this.#drafts[draft] as Draft;
  }

  workOf(shown: Shown): Work {
    return { id: shown.draft, source: this.draftOf(shown).source };
  }

  isRefused({ draft }: Shown): boolean {
    return this.refused.some((job) => job.draft === draft);
  }

  /** The work in which to edit a row of the list. */
  open(row: Entry): Work {
    const work = newWork(row.source);
    this.#drafts[work.id] = opened(row);
    // If this fails the row stays several entries, which loses nothing.
    this.database.update((entries) => merge(entries, row)).catch(() => {});
    return work;
  }

  /** Takes in the version that is now on show. */
  follow({ run, work }: Version): void {
    const board = factsOf(run);
    const isNewLink = work.source === "link" && !work.isKept && !this.#drafts[work.id];
    this.#drafts[work.id] ??= arrived(work, board);
    const shown = { draft: work.id, board, json: run.json };
    this.current = shown;
    if (!isNewLink) this.home = shown;

    const isUnfinished = [...this.pending, ...this.refused].some(({ draft }) => draft === work.id);
    const isChanged = isUnfinished || board.fingerprint !== this.draftOf(shown).fingerprint;
    if (isChanged) this.#enqueue({ ...shown, id: newId(), time: Date.now() });
    else this.#writeJournal();
  }

  /** Offers the refused changes to the database again. */
  retry(): void {
    for (const job of this.refused.splice(0)) {
      if (!this.pending.some(({ draft }) => draft === job.draft)) this.#enqueue(job);
    }
  }

  #enqueue(job: Job): void {
    // A waiting change gives way to the next of its work, so holding undo does not build a backlog.
    if (this.pending.length > 1 && this.pending.at(-1)?.draft === job.draft) this.pending.pop();
    this.pending.push(job);
    this.#writeJournal();
    if (this.pending.length === 1) this.settled = this.#drain();
  }

  async #drain(): Promise<void> {
    for (let job = this.pending[0]; job; job = this.pending[0]) {
      const isStored = await this.#store(job);
      this.refused = this.refused.filter(({ draft }) => draft !== job.draft);
      // A refusal loses nothing if the board is an example, or is already in its entry.
      const { original, fingerprint } = this.draftOf(job);
      if (!isStored && ![original, fingerprint].includes(job.board.fingerprint)) this.refused.push(job);
      this.pending.shift();
      this.#writeJournal();
      this.onStored();
    }
  }

  async #store(job: Job): Promise<boolean> {
    const before = this.draftOf(job);
    let after = before;
    try {
      await this.database.update((entries) => {
        const saved = save(entries, before, job);
        after = saved.draft;
        return saved.entries;
      }, job.json);
    } catch {
      return false;
    }
    this.#drafts[job.draft] = after;
    return true;
  }

  #writeJournal(): void {
    const jobs = [...this.refused, ...this.pending];
    writeJournal(this.storage, { version: 1, drafts: this.#drafts, jobs, shown: this.home });
  }
}
