// The first choice on the page: which puzzle, and what it asks.

import { useState } from "preact/hooks";
import type { Run } from "../../engine/run.js";
import type { PuzzleName } from "../../engine/types.js";
import type { Phrase } from "../../strings/phrase.js";
import { choosePuzzle, INTROS } from "../state/examples.js";
import { Button } from "../ui/buttons.js";
import { usePage, useSay } from "../ui/context.js";
import { Dialog } from "../ui/dialog.js";
import { SHELL } from "./words.js";

export function questionOf({ summary }: Run): Phrase {
  const { question, routeQuestion = question } = INTROS[summary.puzzle];
  return summary.outcome.kind === "measured" ? question : routeQuestion;
}

export function PuzzleChoice() {
  const page = usePage();
  const say = useSay();
  const [showsRules, setShowsRules] = useState(false);
  const shown = page.run.summary.puzzle;
  const { name, question, rules, tutorial } = INTROS[shown];
  const tutorialLink = (words: Phrase) =>
    tutorial && <a href={`${tutorial}.${page.state.language}.html`}>{say(words)}</a>;
  return (
    <div class="puzzle">
      <fieldset class="segments" aria-label={say(SHELL.puzzle)}>
        {(Object.keys(INTROS) as PuzzleName[]).map((puzzle) => (
          <Button
            key={puzzle}
            label={INTROS[puzzle].name}
            data-puzzle={puzzle}
            aria-pressed={puzzle === shown}
            onClick={() => choosePuzzle(page, puzzle)}
          />
        ))}
      </fieldset>
      <p>
        <span id="question">{say(questionOf(page.run))}</span>{" "}
        <Button class="link" label={SHELL.rules} onClick={() => setShowsRules(true)} /> {tutorialLink(SHELL.tutorial)}
      </p>
      {showsRules && (
        <Dialog title={name} onClose={() => setShowsRules(false)}>
          <h3>{say(question)}</h3>
          <ul class="stack">
            {rules.map((rule) => (
              <li key={rule}>{say(rule)}</li>
            ))}
          </ul>
          <p class="soft">{say(SHELL.method)}</p>
          <p>{tutorialLink(SHELL.readTutorial)}</p>
        </Dialog>
      )}
    </div>
  );
}
