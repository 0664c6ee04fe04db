// Chooses the board that the page opens on.

import { solve } from "../../api/functions.js";
import { intoBoard, open } from "../../engine/wasm.js";
import { EXAMPLES, FIRST_EXAMPLE } from "../examples/examples.js";
import type { Page } from "../shell/page.js";
import { readPreference } from "../shell/preferences.js";
import { autosavedTexts, carryOver, type Examine } from "./autosave.js";
import type { Keeper, Problem } from "./keeper.js";

/** Milliseconds to wait for the store before showing an example. A browser may leave it opening for ever. */
const PATIENCE = 3000;

const examine: Examine = (text) => {
  const board = intoBoard(open(text));
  return { json: JSON.stringify(board), facts: { ...board, answer: solve(board).answer } };
};

/** Brings the list up to date. `isFirstVisit` says that the autosave had not been carried over before. */
async function readStore(keeper: Keeper, texts: string[]): Promise<{ isFirstVisit: boolean; problems: Problem[] }> {
  try {
    const isFirstVisit = (await keeper.store.carried()).length === 0;
    return { isFirstVisit, problems: await carryOver(keeper.store, texts, examine) };
  } catch {
    return { isFirstVisit: true, problems: [] };
  } finally {
    await keeper.tab.settled();
    await keeper.shelf.refresh();
  }
}

/** Shows what version 0.1 last showed, if that was an example, or if its board could not be carried over. */
function showAutosaved(page: Page, keeper: Keeper): void {
  const example = EXAMPLES.find(({ id }) => id === readPreference("example"));
  const text = readPreference("board");
  try {
    if (example) page.load(example.board(), "example");
    else if (text && keeper.shelf.rows.length === 0) page.load(text, "paste");
  } catch {
    // `carryOver` reports a text that is no board.
  }
}

/** Shows the tab's own board, or else the newest entry, or else the first example. */
export async function showFirstBoard(page: Page, keeper: Keeper): Promise<void> {
  const { tab, shelf } = keeper;
  const texts = autosavedTexts(readPreference);
  const showExample = (): void => {
    if (!tab.current) page.load(FIRST_EXAMPLE.board(), "example");
  };
  const mayHaveBoards = texts.length > 0 || readPreference("has-boards") || readPreference("example");
  if (!keeper.resume(tab.home) && !mayHaveBoards) showExample();

  const timer = setTimeout(showExample, PATIENCE);
  const { isFirstVisit, problems } = await readStore(keeper, texts);
  clearTimeout(timer);
  if (!tab.current && !tab.home && isFirstVisit && (texts.length > 0 || shelf.rows.length === 0)) {
    showAutosaved(page, keeper);
  }
  const row = shelf.rowHolding(tab.home?.board.fingerprint) ?? keeper.homeEntry() ?? shelf.rows[0];
  if (!tab.current && row) await keeper.open(row);

  // Showing a board clears the problems, and those of the board that failed to open must still be told.
  const untold = tab.current ? problems : [...keeper.problems, ...problems];
  showExample();
  for (const problem of untold) keeper.report(problem);
}
