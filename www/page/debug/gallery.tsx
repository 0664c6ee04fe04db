// One small case for each known mistake, to see it at work or to copy into a student's own tests.

import { useMemo } from "preact/hooks";
import type { MistakeId } from "../../api/debug.js";
import { solve, stringify } from "../../api/functions.js";
import { mistakenAnswer } from "../../engine/evidence.js";
import { Button, CopyButton } from "../ui/buttons.js";
import { usePage, useSay } from "../ui/context.js";
import { Dialog } from "../ui/dialog.js";
import { lessonOf, puzzleOf, showSmallCase } from "./finder.js";
import { DEBUG } from "./words.js";

export function Gallery({ onClose }: { onClose(): void }) {
  const ids = Object.keys(puzzleOf(usePage()).lessons) as MistakeId[];
  return (
    <Dialog title={DEBUG.gallery} isWide onClose={onClose}>
      <p>{useSay()(DEBUG.galleryLead)}</p>
      <div class="gallery">
        {ids.map((id) => (
          <Card key={id} id={id} onShow={onClose} />
        ))}
      </div>
    </Dialog>
  );
}

function Card({ id, onShow }: { id: MistakeId; onShow(): void }) {
  const page = usePage();
  const say = useSay();
  const { name, text, board } = lessonOf(page, id);
  const input = typeof board === "string" ? board : stringify(board, puzzleOf(page).judges[0].format);
  const answers = useMemo(() => ({ answer: solve(board).answer, given: mistakenAnswer(board, id) }), [id]);
  function show(): void {
    onShow();
    showSmallCase(page, id);
  }
  return (
    <article class="card stack" data-mistake={id}>
      <h3>{say(name)}</h3>
      <p>{say(text)}</p>
      <code>{input}</code>
      <p class="evidence">{say(DEBUG.galleryAnswers, answers)}</p>
      <div class="row">
        <CopyButton text={() => input} />
        <Button label={DEBUG.show} onClick={show} />
      </div>
    </article>
  );
}
