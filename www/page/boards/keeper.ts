// Keeps each board that the page announces, and puts kept boards back on show.

import { maxTextBytes } from "../../engine/wasm.js";
import type { Page } from "../shell/page.js";
import { writePreference } from "../shell/preferences.js";
import { Signal } from "../shell/signal.js";
import { WordedError } from "../shell/worded-error.js";
import type { Entry } from "./entry.js";
import type { Shown } from "./journal.js";
import { Shelf } from "./shelf.js";
import { Store } from "./store.js";
import { type Showing, Tab } from "./tab.js";
import { WORDS } from "./words.js";

/** Something that the user should know. `text` is a saved board that cannot be opened. */
export type Problem = { error: unknown; text?: string };

export class Keeper {
  readonly store = new Store();
  readonly tab = new Tab(this.store, () => sessionStorage);
  readonly shelf = new Shelf(this.store, () => this.#onRead());
  readonly changed = new Signal<void>();
  /** They last until the next change of board. */
  problems: Problem[] = [];
  /** Whether the list has been read since the board on show was stored. */
  #isListCurrent = false;

  constructor(private readonly page: Page) {
    page.onBoard(({ cause }) => {
      this.problems = [];
      if (cause === "entry") return;
      this.tab.record(this.#showing(), cause);
      this.#isListCurrent = this.tab.isSettled;
      this.changed.emit();
    });
    const refresh = (): void => void this.shelf.refresh();
    this.tab.onStored = refresh;
    this.store.onOutsideChange(refresh);
    // A page that comes out of the back-forward cache has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && refresh());
    addEventListener("beforeunload", (event) => {
      if (this.tab.isAtRisk) event.preventDefault();
    });
  }

  /** Whether the board on show is someone's link, unedited, and the user has one of their own to go back to. */
  get isVisiting(): boolean {
    const hasOwn = this.shelf.rows.length > 0 || this.tab.refused.length > 0;
    return hasOwn && this.#untouchedSource() === "link";
  }

  /** Whether the board on show is no example, and yet is not kept: a link's, say, or a deleted entry's. */
  get isUnlisted(): boolean {
    const { current, refused } = this.tab;
    if (!current || !this.#isListCurrent || this.#untouchedSource() === "example") return false;
    return !this.shelf.rowHolding(current.board.fingerprint) && !refused.some(({ draft }) => draft === current.draft);
  }

  report(problem: Problem): void {
    this.problems.push(problem);
    this.changed.emit();
  }

  /** Shows a row of the list, or reports why it cannot. */
  async open(row: Entry): Promise<void> {
    const before = this.tab.current;
    const json = await this.store.board(row.board.fingerprint).catch(() => undefined);
    // The user may have brought another board while this one was being read.
    if (this.tab.current !== before) return;
    if (json === undefined) this.report({ error: new WordedError(WORDS.gone) });
    else if (this.#load(json)) await this.tab.open(this.#showing(), row);
    await this.shelf.refresh();
  }

  /** Shows one of the tab's earlier boards exactly as it was, if the tab still has it. */
  resume(earlier: Shown | undefined): boolean {
    if (earlier?.json === undefined || !this.#load(earlier.json)) return false;
    this.tab.resume(this.#showing(), earlier);
    this.changed.emit();
    return true;
  }

  /** The entry of the tab's own last board, which another tab may have changed since. */
  homeEntry(): Entry | undefined {
    const { home, refused } = this.tab;
    if (!home || refused.some(({ draft }) => draft === home.draft)) return undefined;
    return this.shelf.entries.find(({ id }) => id === this.tab.draftOf(home).entry);
  }

  keep(): void {
    this.tab.keep(this.#showing());
    this.#isListCurrent = false;
    this.changed.emit();
  }

  /** Runs one of the shelf's actions, and reports it if the store refuses. */
  async attempt(action: Promise<void>): Promise<void> {
    await action.catch(() => this.report({ error: new WordedError(WORDS.storeFailed) }));
  }

  #load(json: string): boolean {
    try {
      // The JSON of the very fullest board is too long to pass as a text.
      this.page.load(json.length > maxTextBytes() ? JSON.parse(json) : json, "entry");
      return true;
    } catch (error) {
      this.report({ error, text: json });
      return false;
    }
  }

  #showing(): Showing {
    const { run, store } = this.page;
    return { json: run.json, lineage: store.state.lineage, facts: run.summary };
  }

  /** "example" or "link", if the board on show is one and is as it came. */
  #untouchedSource(): string | undefined {
    const { current } = this.tab;
    if (!current) return undefined;
    const { original, source } = this.tab.draftOf(current);
    return original === current.board.fingerprint ? source : undefined;
  }

  #onRead(): void {
    const { state, rows } = this.shelf;
    this.#isListCurrent = state === "read" && this.tab.isSettled;
    if (state === "read") writePreference("has-boards", rows.length > 0 ? "yes" : undefined);
    this.changed.emit();
  }
}
