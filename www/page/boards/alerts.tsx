// What the user must see whichever group is open: a link's note, unsaved boards and problems.

import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../state/state.js";
import { Button } from "../ui/buttons.js";
import { reasonFor, usePage, useSay } from "../ui/context.js";
import { download, saveBoard } from "../ui/files.js";
import type { Library } from "./library.js";
import { defaultName } from "./row.js";
import type { Saver } from "./saver.js";
import { WORDS } from "./words.js";

/** Milliseconds after which a write is late. */
const PATIENCE = 3000;

function Unsaved({ saver: { pending, refused } }: { saver: Saver }) {
  const say = useSay();
  const [lateId, setLateId] = useState<string>();
  const writingId = pending[0]?.id;
  useEffect(() => {
    const timer = setTimeout(() => setLateId(writingId), PATIENCE);
    return () => clearTimeout(timer);
  }, [writingId]);

  const jobs = writingId && writingId === lateId ? [...refused, ...pending] : refused;
  const lastOfEachWork = [...new Map(jobs.map((job) => [job.draft, job])).values()];
  if (jobs.length === 0) return null;
  return (
    <div id="unsaved" class="note stack" role="alert">
      <p class="problem">{say(refused.length > 0 ? WORDS.unsaved : WORDS.late)}</p>
      <div class="row">
        {lastOfEachWork.reverse().map(({ draft, json, board }) => (
          <button key={draft} type="button" onClick={() => saveBoard(JSON.parse(json))}>
            {say(WORDS.save, { name: defaultName(say, board) })}
          </button>
        ))}
      </div>
    </div>
  );
}

function ProblemNote({ error, text }: Problem) {
  const say = useSay();
  const reason = reasonFor(error, usePage().state.language);
  return (
    <div class="note row" role="alert">
      <p class="problem">{text === undefined ? reason : say(WORDS.unreadable, { reason })}</p>
      {text !== undefined && <Button label={WORDS.saveText} onClick={() => download("board.txt", new Blob([text]))} />}
    </div>
  );
}

export function Alerts({ library }: { library: Library }) {
  const say = useSay();
  const { problems } = usePage().state;
  return (
    <div class="alerts">
      {library.isVisiting && (
        <div id="visiting" class="note row">
          <p>{say(WORDS.visiting)}</p>
          <Button label={WORDS.backToMine} onClick={() => library.backToMine()} />
          <Button label={WORDS.keep} onClick={() => library.keep()} />
        </div>
      )}
      <Unsaved saver={library.saver} />
      {problems.map((problem) => (
        <ProblemNote key={problem} {...problem} />
      ))}
    </div>
  );
}
