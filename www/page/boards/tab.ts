// One tab's side of My boards: which draft each board belongs to, and the changes that are not yet stored.

import { type Entry, type Facts, newId, type Source, summarize } from "./entry.js";
import { type Job, type JournalStorage, readJournal, type Shown, writeJournal } from "./journal.js";
import { arrived, type Draft, merge, opened, save } from "./rules.js";
import type { Store } from "./store.js";

type Cause = Exclude<Source, "autosave"> | "edit" | "type" | "undo" | "redo" | "entry";

/** A board as the page announces it. Edits keep the lineage, and undo and redo bring back earlier ones. */
export type Showing = { json: string; lineage: number; facts: Facts };

export class Tab {
  /** The board on show. */
  current: Shown | undefined;
  /** What a reload or Back returns to. A link that is only looked at is in the address, and leaves this alone. */
  home: Shown | undefined;
  /** The last change of each draft that the store refused. */
  refused: Job[] = [];
  /** Whether a reload now would lose a change that is on its way to the store. */
  isAtRisk = false;
  /** Called when the store has taken or refused a change. */
  onStored: () => void = () => {};

  readonly #drafts: Record<string, Draft>;
  readonly #draftOfLineage = new Map<number, string>();
  /** The first job is being written. */
  readonly #queue: Job[] = [];
  #writing: Promise<void> = Promise.resolve();

  /** Takes up what the tab's last load left unfinished. */
  constructor(
    private readonly store: Pick<Store, "update">,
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

  get isSettled(): boolean {
    return this.#queue.length === 0;
  }

  /** Resolves once no change is waiting. */
  settled(): Promise<void> {
    return this.#writing;
  }

  /** Takes in a change of board. For the cause "entry", call `open` or `resume` instead. */
  record(showing: Showing, cause: Exclude<Cause, "entry">): void {
    const board = summarize(showing.json, showing.facts);
    const isEdit = cause === "edit" || cause === "type" || cause === "undo" || cause === "redo";
    const known = isEdit ? this.#draftOfLineage.get(showing.lineage) : undefined;
    const draft = known ?? this.#add(arrived(isEdit ? "paste" : cause, board));
    this.#show(showing, { draft, board }, cause !== "link");
    const isOnlyLookedAt = !isEdit && this.draftOf({ draft }).original !== undefined;
    if (!isOnlyLookedAt) this.#enqueue({ id: newId(), time: Date.now(), board, draft, json: showing.json });
  }

  /** The board on show is this row of the list. */
  async open(showing: Showing, row: Entry): Promise<void> {
    this.#show(showing, { draft: this.#add(opened(row)), board: row.board }, true);
    // If this fails the row stays several entries, which loses nothing.
    await this.store.update((entries) => merge(entries, row)).catch(() => {});
  }

  /** The board on show is one that this tab showed before. */
  resume(showing: Showing, earlier: Shown): void {
    this.#show(showing, earlier, true);
  }

  /** Gives the board on show an entry, though it is a link's or its entry is gone. */
  keep(showing: Showing): void {
    const board = summarize(showing.json, showing.facts);
    const draft = this.#add({ source: this.current ? this.draftOf(this.current).source : "paste" });
    this.#show(showing, { draft, board }, true);
    this.#enqueue({ id: newId(), time: Date.now(), board, draft, json: showing.json });
  }

  /** Offers the refused changes to the store again. */
  retry(): void {
    for (const job of this.refused.splice(0)) {
      if (!this.#queue.some(({ draft }) => draft === job.draft)) this.#enqueue(job);
    }
  }

  #add(draft: Draft): string {
    const key = newId();
    this.#drafts[key] = draft;
    return key;
  }

  #show({ json, lineage }: Showing, shown: Shown, isHome: boolean): void {
    this.#draftOfLineage.set(lineage, shown.draft);
    this.current = { ...shown, json };
    if (isHome) this.home = this.current;
    this.#writeJournal();
  }

  #enqueue(job: Job): void {
    // A waiting change gives way to the next of its draft, so holding undo does not build a backlog.
    if (this.#queue.length > 1 && this.#queue.at(-1)?.draft === job.draft) this.#queue.pop();
    this.#queue.push(job);
    this.#writeJournal();
    if (this.#queue.length === 1) this.#writing = this.#drain();
  }

  async #drain(): Promise<void> {
    for (let job = this.#queue[0]; job; job = this.#queue[0]) {
      const isStored = await this.#store(job);
      this.refused = this.refused.filter(({ draft }) => draft !== job.draft);
      // A refusal loses nothing if the board is an example, or is already in its entry.
      const { original, fingerprint } = this.draftOf(job);
      if (!isStored && ![original, fingerprint].includes(job.board.fingerprint)) this.refused.push(job);
      this.#queue.shift();
      this.#writeJournal();
      this.onStored();
    }
  }

  async #store(job: Job): Promise<boolean> {
    let draft = this.draftOf(job);
    try {
      await this.store.update((entries) => {
        const saved = save(entries, draft, job);
        draft = saved.draft;
        return saved.entries;
      }, job.json);
    } catch {
      return false;
    }
    this.#drafts[job.draft] = draft;
    return true;
  }

  #writeJournal(): void {
    const jobs = [...this.refused, ...this.#queue];
    const isWhole = writeJournal(this.storage, { version: 1, drafts: this.#drafts, jobs, shown: this.home });
    this.isAtRisk = !isWhole && this.#queue.length > 0;
  }
}
