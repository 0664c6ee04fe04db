import type { Phrase } from "../../strings/phrase.js";

/** A refusal of the page's own, which can be shown in either language. */
export class WordedError extends Error {
  constructor(readonly words: Phrase) {
    super(words[0]);
  }
}
