// The My boards section.

import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/buttons.js";
import { useSay } from "../ui/context.js";
import type { Entry } from "./entry.js";
import type { Library } from "./library.js";
import { nameOf, Row } from "./row.js";
import { WORDS } from "./words.js";

/** How many rows show at first, and how many each press of the button adds. A longer list has a search. */
const PAGE_SIZE = 12;

export function MyBoards({ library }: { library: Library }) {
  const say = useSay();
  const section = useRef<HTMLElement>(null);
  const hasJustDeleted = useRef(false);
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [query, setQuery] = useState("");
  const { rows, isBlocked } = library;
  const deletion = library.deletions.at(-1);
  const offersToKeep = library.isUnlisted && !library.isVisiting;
  if (rows.length === 0 && !isBlocked && !deletion && !offersToKeep) return null;

  const matches = rows.filter((entry) => nameOf(say, entry).toLowerCase().includes(query.trim().toLowerCase()));
  const left = matches.length - limit;

  /** The button that was pressed is about to go, and must not take the keyboard's place with it. */
  const holdFocus = (): void => section.current?.focus({ preventScroll: true });

  function deleteRow(entry: Entry): void {
    holdFocus();
    hasJustDeleted.current = true;
    void library.delete(entry);
  }

  /** The second half of a double click on a bin lands on whatever has moved into its place. */
  function ignoreSecondClick(event: MouseEvent): void {
    if (event.detail > 1 && hasJustDeleted.current) event.stopPropagation();
    else hasJustDeleted.current = false;
  }

  function undoDelete(): void {
    if (library.deletions.length === 1) holdFocus();
    void library.undoDelete();
  }

  return (
    <section ref={section} id="my-boards" class="stack" tabIndex={-1} onClickCapture={ignoreSecondClick}>
      <h2>{say(WORDS.title)}</h2>
      {(rows.length > PAGE_SIZE || query) && (
        <input
          type="search"
          aria-label={say(WORDS.search)}
          placeholder={say(WORDS.search)}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      )}
      {query && matches.length === 0 && <p class="soft">{say(WORDS.noMatch)}</p>}
      <ul hidden={matches.length === 0}>
        {matches.slice(0, limit).map((entry) => (
          <Row key={entry.id} library={library} entry={entry} onDelete={() => deleteRow(entry)} />
        ))}
      </ul>
      {left > 0 && (
        <button type="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
          {say(WORDS.showMore, { count: Math.min(left, PAGE_SIZE) })}
        </button>
      )}
      {offersToKeep && (
        <div class="row spread">
          <p class="soft">{say(WORDS.unlisted)}</p>
          <Button label={WORDS.keep} onClick={() => library.keep()} />
        </div>
      )}
      {deletion && (
        <div class="note deleted">
          <p role="status">{say(WORDS.deleted, { name: nameOf(say, deletion.row) })}</p>
          <Button label={WORDS.undoDelete} onClick={undoDelete} />
        </div>
      )}
      <p class="soft small">{say(isBlocked ? WORDS.blocked : WORDS.mayBeCleared)}</p>
    </section>
  );
}
