// My boards: every board that the user makes, kept in the browser. `rules.ts` has the rules.

import type { Page } from "../shell/page.js";
import { Address } from "./address.js";
import { boardAlerts } from "./alerts.js";
import { Keeper } from "./keeper.js";
import { boardList } from "./list.js";
import { keepPlaces } from "./places.js";
import { showFirstBoard } from "./start.js";

/** `start` puts the first board on show. */
export function myBoards(page: Page): { node: HTMLElement; start(): Promise<void> } {
  const keeper = new Keeper(page);
  const address = new Address(page, keeper);
  page.alerts.append(...boardAlerts(page, keeper, address));
  keepPlaces(page, keeper);

  async function start(): Promise<void> {
    // A link goes over the first board, so that undo leads back to that one.
    const hasBoard = new Promise((resolve) => page.onBoard(resolve));
    const starting = showFirstBoard(page, keeper);
    await Promise.race([hasBoard, starting]);
    await Promise.all([address.follow(), starting]);
  }
  return { node: boardList(page, keeper, address), start };
}
