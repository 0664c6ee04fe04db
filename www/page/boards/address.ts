// Follows the link in the address. It stays there only while its board is on show, unedited.

import { GRAINS } from "../../engine/types.js";
import { setGrain } from "../../state/playback.js";
import { decodeLink, type Link } from "../share/link.js";
import type { Page } from "../shell/page.js";
import type { Keeper } from "./keeper.js";

export class Address {
  /** Whether the address holds a link that has been followed or refused. */
  #holdsLink = false;

  constructor(
    private readonly page: Page,
    private readonly keeper: Keeper,
  ) {
    addEventListener("hashchange", () => void this.follow());
    page.onBoard(({ cause }) => cause !== "link" && this.#dropLink());
  }

  /** Shows the address's board. If Back has just left a link, shows the board from before it. */
  async follow(): Promise<void> {
    const { hash } = location;
    const heldLink = this.#holdsLink;
    try {
      const link = await decodeLink(hash);
      if (hash !== location.hash) return;
      this.#holdsLink = link !== undefined;
      if (link) this.#show(link);
      else if (heldLink && this.keeper.tab.current !== this.keeper.tab.home) await this.#goHome();
    } catch (error) {
      this.#holdsLink = true;
      this.keeper.report({ error });
    }
  }

  /** Leaves a link's board for the entry that this tab last showed, or else for the newest. */
  async backToMine(): Promise<void> {
    const { keeper } = this;
    const { tab, shelf } = keeper;
    await shelf.refresh();
    const isHomeUnsaved = tab.refused.some(({ draft }) => draft === tab.home?.draft);
    const row = keeper.homeEntry() ?? shelf.rows[0];
    if (row && !isHomeUnsaved) await keeper.open(row);
    else keeper.resume(tab.home);
  }

  /** Gives the board on show an entry. */
  keep(): void {
    this.#dropLink();
    this.keeper.keep();
  }

  #show({ json, settings }: Link): void {
    const { page } = this;
    page.load(json, "link");
    const grain = GRAINS.find((name) => name === settings.get("grain"));
    if (grain) page.store.apply(setGrain, grain);
    page.element.step = Number(settings.get("step"));
    page.element.practice = settings.has("practice");
  }

  async #goHome(): Promise<void> {
    const entry = this.keeper.homeEntry();
    if (entry) await this.keeper.open(entry);
    else this.keeper.resume(this.keeper.tab.home);
  }

  /** Safari throws past 100 calls of `replaceState` in 10 seconds, so it is called once a link. */
  #dropLink(): void {
    if (!this.#holdsLink) return;
    this.#holdsLink = false;
    history.replaceState(null, "", location.href.split("#")[0]);
  }
}
