// The code panel's switch between the pseudocode and the complete solutions.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Summary } from "../../engine/types.js";
import { PANEL_WORDS } from "../../strings/panels.js";
import { readPreference, writePreference } from "../state/preferences.js";
import { CopyButton } from "../ui/buttons.js";
import { usePage, useSay } from "../ui/context.js";
import { forPanel, listingOf, textOf } from "./listings.js";
import { LANGUAGES, SOLUTIONS, WORDS } from "./solutions.js";

/** Whether a board has something that no judge's input can state. */
function isBeyondJudge({ hasStart, wallCount, target, last }: Summary): boolean {
  return hasStart || wallCount > 0 || target.cell !== last.cell;
}

export function CodeHeading() {
  const { door, run } = usePage();
  const say = useSay();
  const [choice, setChoice] = useState(() => readPreference("code"));
  const language = LANGUAGES.find((name) => name === choice);
  const solutions = SOLUTIONS[run.summary.puzzle];
  const source = language && solutions?.sources[language];
  useLayoutEffect(() => door.setListing(source ? forPanel(listingOf(source)) : undefined), [source]);

  function choose(name: string): void {
    setChoice(name);
    writePreference("code", name || undefined);
  }

  if (!solutions) return null;
  return (
    <div slot="code-heading" id="code-heading">
      <select
        aria-label={say(WORDS.language)}
        value={language ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{say(PANEL_WORDS.code)}</option>
        {LANGUAGES.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {source && <span class="judge">{say(solutions.judge)}</span>}
      {source && <CopyButton text={() => textOf(listingOf(source))} />}
      {source && isBeyondJudge(run.summary) && <span class="caveat">{say(WORDS.beyondJudge)}</span>}
    </div>
  );
}
