// The examples of the puzzle on show, as pictures, and the lesson of the chosen one.

import { useEffect, useState } from "preact/hooks";
import { thumbnail } from "../../element/door.js";
import { Run } from "../../engine/run.js";
import { open } from "../../engine/wasm.js";
import type { Example } from "../../puzzles/intro.js";
import { SHELL } from "../shell/words.js";
import { exampleOf, INTROS } from "../state/examples.js";
import { Button } from "../ui/buttons.js";
import { usePage, useSay, useScheme } from "../ui/context.js";

const PIXELS = 192;

/** Each picture is drawn in a task of its own, after the board has been painted. */
function useThumbnail({ likeness, board }: Example): string | undefined {
  const scheme = useScheme();
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => {
      const run = new Run(open((likeness ?? board)()));
      setPicture(thumbnail(run, scheme, PIXELS));
      run.release();
    });
    return () => clearTimeout(timer);
  }, [scheme]);
  return picture;
}

function Card({ example, isChosen }: { example: Example; isChosen: boolean }) {
  const page = usePage();
  const say = useSay();
  const picture = useThumbnail(example);
  function choose(): void {
    page.bring(example.board(), "example");
    page.door.reveal();
  }
  return (
    <button type="button" data-example={example.id} aria-pressed={isChosen} onClick={choose}>
      <span class="thumbnail">{picture && <img src={picture} alt="" />}</span>
      {say(example.name)}
    </button>
  );
}

export function Examples() {
  const page = usePage();
  const say = useSay();
  const { examples, blank } = INTROS[page.run.summary.puzzle];
  const chosen = exampleOf(page.state.now);
  const editingHint = matchMedia("(pointer: coarse)").matches ? SHELL.editByTouch : SHELL.editByMouse;
  function newBoard(): void {
    page.bring(blank, "blank");
    page.set({ isPracticing: false });
    page.door.reveal();
  }
  return (
    <section class="stack">
      <div class="row spread heading">
        <h2>{say(SHELL.examples)}</h2>
        <Button class="link" label={SHELL.newBoard} onClick={newBoard} />
      </div>
      <div class="examples">
        {examples.map((example) => (
          <Card key={example.id} example={example} isChosen={example === chosen} />
        ))}
      </div>
      {/* A lesson may give the answer away. */}
      <p id="lesson" class="soft small" hidden={page.state.isPracticing}>
        {say(chosen?.lesson ?? editingHint)}
      </p>
    </section>
  );
}
