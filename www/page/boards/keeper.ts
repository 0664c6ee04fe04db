// Keeps the board across reloads, without a link or an example ever overwriting the user's own.
//
// The user's own board lives in storage. While they have one and are looking at someone's link, changes are
// written to the address instead.

import { open } from "../../engine/wasm.js";
import type { Example } from "../../puzzles/intro.js";
import { EXAMPLES, exampleWith, FIRST_EXAMPLE, jsonOf } from "../examples/examples.js";
import { decodeLink, encodeLink } from "../share/link.js";
import type { BoardChange, Page } from "../shell/page.js";
import { readPreference as recall, writePreference as remember } from "../shell/preferences.js";
import { WORDS } from "./words.js";

/** Browsers take addresses of about twice this. */
const LONGEST_ADDRESS = 1_000_000;
const MAX_EARLIER = 5;

export class Keeper {
  /** The JSON of the last board that the user made, pasted or opened. */
  own = recall("board");
  isVisiting = false;
  /** The JSON of the board that was on show before the latest change. */
  #previous: string | undefined;
  /** What the user should know, if anything has gone wrong. */
  trouble: (() => string) | undefined;
  changed: () => void = () => {};

  constructor(private readonly page: Page) {
    page.onBoard(({ cause }) => this.#keep(cause));
    addEventListener("hashchange", () => this.#followLink());
  }

  get example(): Example | undefined {
    return exampleWith(this.page.run.json);
  }

  /** Own boards that a fresh start displaced, newest first. */
  get earlier(): string[] {
    return (recall("earlier") ?? "").split("\n").filter((json) => json && json !== this.own);
  }

  async start(): Promise<void> {
    const example = EXAMPLES.find(({ id }) => id === recall("example"));
    const trouble = this.#checkOwn();
    this.page.load(example ? jsonOf(example) : (this.own ?? jsonOf(FIRST_EXAMPLE)), "entry");
    if (trouble) this.#report(trouble);
    await this.#followLink();
  }

  /** Leaves the link, with its board or with the user's own. */
  leave(keepsBoard: boolean): void {
    this.isVisiting = false;
    if (keepsBoard || !this.own) this.#keep("edit");
    else this.page.load(this.own, "example");
  }

  /** Sets aside a stored board that cannot be read, where the next save cannot reach it. */
  #checkOwn(): (() => string) | undefined {
    try {
      if (this.own !== undefined) open(this.own).free();
      return undefined;
    } catch (error) {
      remember("unreadable", this.own);
      this.own = undefined;
      return () => this.page.say(WORDS.unreadable, { reason: this.page.reason(error) });
    }
  }

  async #followLink(): Promise<void> {
    try {
      const link = await decodeLink(location.hash);
      if (!link) return;
      this.page.load(link.json, "link");
      this.page.element.step = Number(link.settings.get("step"));
    } catch (error) {
      this.#report(() => this.page.reason(error));
    }
  }

  #keep(origin: BoardChange["cause"]): void {
    const { json } = this.page.run;
    this.trouble = undefined;
    if (origin === "link") this.isVisiting = true;
    else if (origin !== "entry" && this.isVisiting && this.own) void this.#keepInAddress(json);
    else if (origin !== "entry") this.#keepInStorage(json);
    this.#previous = json;
    this.changed();
  }

  #keepInStorage(json: string): void {
    const { example } = this;
    this.isVisiting = false;
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
    if (!example) {
      this.#setAside(json);
      this.own = json;
    }
    if (example || remember("board", json)) remember("example", example?.id);
    else this.#report(() => this.page.say(WORDS.unsaved));
  }

  /** Keeps the stored board if its successor did not grow out of it, as after an example or in a second tab. */
  #setAside(successor: string): void {
    const [stored, { earlier }] = [recall("board"), this];
    if (stored === recall("unreadable")) return;
    if (!stored || stored === successor || (stored === this.#previous && !earlier.includes(successor))) return;
    const others = earlier.filter((json) => json !== stored && json !== successor);
    remember("earlier", [stored, ...others].slice(0, MAX_EARLIER).join("\n"));
  }

  async #keepInAddress(json: string): Promise<void> {
    const fragment = await encodeLink(json);
    if (!this.isVisiting || json !== this.page.run.json) return;
    if (fragment.length < LONGEST_ADDRESS) history.replaceState(null, "", `#${fragment}`);
    else this.#report(() => this.page.say(WORDS.unsaved));
  }

  #report(trouble: () => string): void {
    this.trouble = trouble;
    this.changed();
  }
}
