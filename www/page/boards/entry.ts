// What My boards knows about a board without loading it. `docs/storage.md` describes the stored form.

import type { Run } from "../../engine/run.js";
import type { PuzzleName } from "../../engine/types.js";
import type { Source } from "../state/state.js";

export type BoardFacts = { puzzle: PuzzleName; rows: number; columns: number; answer: string; fingerprint: string };

export type Entry = {
  id: string;
  /** The id of the last change applied, so that none is applied twice. */
  revision: string;
  /** Milliseconds since 1970. */
  changed: number;
  source: Source;
  /** Absent until the user gives one. */
  name?: string | undefined;
  board: BoardFacts;
};

/** A text's length and 64-bit hash. `crypto.subtle` is asynchronous, and absent over plain HTTP. */
export function fingerprintOf(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let n = 0; n < text.length; n++) {
    const unit = text.charCodeAt(n);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ unit, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [text.length, high >>> 0, low >>> 0].map((part) => part.toString(36)).join("-");
}

export function factsOf({ json, summary }: Run): BoardFacts {
  const { puzzle, rows, columns, answer } = summary;
  return { puzzle, rows, columns, answer, fingerprint: fingerprintOf(json) };
}
