import type { Page } from "../shell/page.js";

/** Puts the pseudocode back whenever the board changes. */
export function offerSolutions(page: Page): void {
  page.onBoard(() => page.store.apply((state) => ({ ...state, listing: undefined })));
}
