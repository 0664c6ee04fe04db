// The slow work of finding a bug. It runs in a worker; each job takes and gives plain values.

import type { MistakeId } from "../../api/debug.js";
import { BoardError } from "../../api/error.js";
import type { Board } from "../../api/types.js";
import { checkup, examine, maxTableBytes } from "../../engine/debug.js";
import { compareTable, mistakenAnswer, replay, shrink, type TableChoice } from "../../engine/evidence.js";

/** `done` is a share from 0 to 1. Shrinking cannot know that, and counts the links that are left. */
export type Progress = { done?: number; linksLeft?: number };

type Report = (progress: Progress) => void;

/** A board travels as its JSON, which is cheaper to send than its objects. */
const boardOf = (json: string): Board => JSON.parse(json);

/** PowerShell's `>` writes UTF-16. */
async function textOf(file: Blob): Promise<string> {
  const limit = maxTableBytes();
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isWide = first === 0xff && second === 0xfe;
  if (file.size > limit * (isWide ? 2 : 1)) throw new BoardError("text-too-long", { limit });
  return new TextDecoder(isWide ? "utf-16le" : "utf-8").decode(await file.arrayBuffer());
}

export const JOBS = {
  diagnose({ json, given }: { json: string; given: string }, report: Report) {
    return examine([boardOf(json)], [given], (done) => report({ done }));
  },

  checkup({ puzzle, given }: { puzzle: string; given: string[] }, report: Report) {
    return examine(checkup(puzzle), given, (done) => report({ done }));
  },

  replay({ json, id }: { json: string; id: MistakeId }) {
    return replay(boardOf(json), id);
  },

  async compare(
    { json, printed, choice }: { json: string; printed: string | Blob; choice: TableChoice },
    report: Report,
  ) {
    const text = typeof printed === "string" ? printed : await textOf(printed);
    report({ done: 0.1 });
    return compareTable(boardOf(json), text, choice, (done) => report({ done }));
  },

  shrink({ json, id }: { json: string; id: MistakeId }, report: Report) {
    const board = boardOf(json);
    let linksLeft: number | undefined;
    const smaller = shrink(board, id, (count) => {
      // A dense board takes thousands of trials that remove nothing.
      if (count !== linksLeft) report({ linksLeft: count });
      linksLeft = count;
    });
    return { json: smaller, linkCount: linksLeft ?? 0, given: mistakenAnswer(boardOf(smaller), id) };
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type Request = { name: JobName; input: unknown };

export type Reply =
  | { kind: "progress"; progress: Progress }
  | { kind: "result"; result: unknown }
  | ({ kind: "refusal"; place?: { line: number; column: number } } & Pick<BoardError, "code" | "params">)
  | { kind: "crash" };
