// Follows the link in the address. It stays there only while its board is on show, unedited.

import { LAYOUTS } from "../../element/door.js";
import { GRAINS } from "../../engine/types.js";
import { decodeLink, type Link } from "../share/link.js";
import { newWork, type Page } from "../state/page.js";
import type { Work } from "../state/state.js";
import type { Library } from "./library.js";

export const clearAddress = (): void => history.replaceState(null, "", location.href.split("#")[0]);

export class Address {
  /** Whether the address holds a link that has been followed or refused. */
  #holdsLink = false;
  #linkedWork: Work | undefined;

  constructor(
    private readonly page: Page,
    private readonly library: Library,
  ) {
    addEventListener("hashchange", () => this.follow(decodeLink(location.hash)));
    page.subscribe(({ now }, before) => {
      const isLinkArriving = now.work === this.#linkedWork && before.now.work !== now.work;
      if (now.run !== before.now.run && !isLinkArriving) this.#dropLink();
    });
  }

  /** Shows the address's board. If Back has just left a link, shows the board from before it. */
  async follow(decoding: Promise<Link | undefined>): Promise<void> {
    const { hash } = location;
    const heldLink = this.#holdsLink;
    try {
      const link = await decoding;
      if (hash !== location.hash) return;
      this.#holdsLink = link !== undefined;
      if (link) this.#show(link);
      else if (heldLink) await this.library.goHome();
    } catch (error) {
      this.#holdsLink = true;
      this.page.report({ error });
    }
  }

  /** Gives the board on show an entry. */
  keep(): void {
    this.#dropLink();
    this.library.saver.keep(this.page.state.now);
  }

  #show({ json, settings }: Link): void {
    const { page } = this;
    const { door } = page;
    this.#linkedWork = newWork("link");
    page.bring(json, "link", { work: this.#linkedWork });
    door.grain = GRAINS.find((name) => name === settings.get("grain"));
    door.element.layout = LAYOUTS.find((name) => name === settings.get("layout")) ?? null;
    door.element.step = Number(settings.get("step"));
    page.set({ isPracticing: settings.has("practice") });
  }

  /** Safari throws past 100 calls of `replaceState` in 10 seconds, so it is called once a link. */
  #dropLink(): void {
    if (this.#holdsLink) clearAddress();
    this.#holdsLink = false;
  }
}
