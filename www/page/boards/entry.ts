// What My boards knows about a board without loading it. `docs/storage.md` describes the stored form.

import type { Board } from "../../api/types.js";

/** How an entry began. */
export type Source = "paste" | "file" | "shrink" | "random" | "example" | "link" | "autosave";

export type Facts = { puzzle: Board["puzzle"]; rows: number; columns: number; answer: string };

export type Summary = Facts & { fingerprint: string };

export type Entry = {
  id: string;
  /** The id of the last change applied, so that none is applied twice. */
  revision: string;
  /** Milliseconds since 1970. */
  changed: number;
  source: Source;
  /** Absent until the user gives one. */
  name?: string | undefined;
  board: Summary;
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

export function summarize(json: string, { puzzle, rows, columns, answer }: Facts): Summary {
  return { puzzle, rows, columns, answer, fingerprint: fingerprintOf(json) };
}

/** An id that no other tab will pick. `crypto.randomUUID` is absent over plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}
