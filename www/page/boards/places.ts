// A look at the other puzzle must not cost the user their place: each puzzle returns to its last board and entry.

import type { PuzzleName } from "../../engine/types.js";
import { INTROS } from "../examples/examples.js";
import type { Page } from "../shell/page.js";
import type { Shown } from "./journal.js";
import type { Keeper } from "./keeper.js";

export function keepPlaces(page: Page, keeper: Keeper): void {
  const { tab } = keeper;
  const places = new Map<PuzzleName, Shown>();
  keeper.changed.listen(() => tab.current && places.set(tab.current.board.puzzle, tab.current));

  page.puzzleWanted.listen((puzzle) => {
    if (!keeper.resume(places.get(puzzle))) page.load(INTROS[puzzle].examples[0].board(), "example");
  });
}
