// Chooses the board that the page opens on.

import type { Input } from "../../api/types.js";
import type { Example } from "../../puzzles/intro.js";
import { exampleNamed, FIRST_EXAMPLE } from "../state/examples.js";
import { inputOf, newWork } from "../state/page.js";
import { readPreference } from "../state/preferences.js";
import type { Problem, Work } from "../state/state.js";
import { autosavedTexts, carryOver } from "./autosave.js";
import type { Database } from "./database.js";
import { rowsOf } from "./rules.js";
import type { Saver } from "./saver.js";

/** `saved` is the board's text, if it comes from storage. */
export type Opening = { input: Input; work: Work; saved?: string };

/** Milliseconds to wait for the database before showing an example. A browser may leave it opening for ever. */
const PATIENCE = 3000;

export const exampleOpening = ({ board }: Example = FIRST_EXAMPLE): Opening => ({
  input: board(),
  work: newWork("example"),
});

const savedOpening = (saved: string, work: Work): Opening => ({ input: inputOf(saved), work, saved });

/** What version 0.1 last showed, if that was an example. */
function autosavedExample(): Opening | undefined {
  const example = exampleNamed(readPreference("example"));
  return example && exampleOpening(example);
}

/** The tab's own entry, or else the newest. It adds the autosave's unreadable texts to `problems`. */
async function storedOpening(database: Database, saver: Saver, problems: Problem[]): Promise<Opening | undefined> {
  const texts = autosavedTexts(readPreference);
  const isNewDatabase = (await database.carried()).length === 0;
  problems.push(...(await carryOver(database, texts)));
  await saver.settled;
  const entries = await database.entries();
  const rows = rowsOf(entries);
  const { home } = saver;
  const example = !home && isNewDatabase && (texts.length > 0 || rows.length === 0) && autosavedExample();
  if (example) return example;

  const row =
    rows.find(({ board }) => board.fingerprint === home?.board.fingerprint) ??
    entries.find(({ id }) => home && id === saver.draftOf(home).entry) ??
    rows[0];
  const json = row && (await database.board(row.board.fingerprint));
  return json ? savedOpening(json, saver.open(row)) : undefined;
}

/** The board that the user left, if there is one. A first visit does not wait for the database. */
export async function lastOpening(database: Database, saver: Saver, problems: Problem[]): Promise<Opening | undefined> {
  const { home } = saver;
  if (home?.json) return savedOpening(home.json, saver.workOf(home));
  if (!home && !["has-boards", "board", "earlier", "unreadable", "example"].some(readPreference)) return undefined;

  const autosaved = readPreference("board");
  const withoutDatabase = (): Opening | undefined =>
    autosavedExample() ?? (autosaved ? savedOpening(autosaved, newWork("paste")) : undefined);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE));
  return Promise.race([storedOpening(database, saver, problems).catch(withoutDatabase), late]);
}
