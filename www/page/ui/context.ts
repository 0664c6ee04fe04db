// How a component reaches the page. Every component is rendered again on each change of the state.

import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { BoardError } from "../../api/error.js";
import { explain } from "../../strings/errors.js";
import { fill, type Language, type Phrase, pick, type Values } from "../../strings/phrase.js";
import type { Page } from "../state/page.js";
import { WordedError } from "../state/worded-error.js";

/** A phrase in the page's language. With `values`, it is a template. */
export type Say = (words: Phrase, values?: Record<string, Values[string] | Phrase>) => string;

export const PageContext = createContext<{ page: Page } | undefined>(undefined);

export const usePage = (): Page => useContext(PageContext)?.page as Page;

export function useSay(): Say {
  const { language } = usePage().state;
  return (words, values) => (values ? fill(words, language, values) : pick(words, language));
}

/** Why a board, a file or a link was refused. Any other error is a bug, and is thrown on. */
export function reasonFor(error: unknown, language: Language): string {
  if (error instanceof WordedError) return pick(error.words, language);
  if (error instanceof BoardError) return explain(error, language);
  throw error;
}

/** Offers `take` each paste or dropped file that no field gets, while Find a bug is open. It returns whether it took it. */
export function usePaste(take: Page["takePaste"]): void {
  const page = usePage();
  useLayoutEffect(() => {
    if (!take) return;
    page.takePaste = take;
    return () => {
      if (page.takePaste === take) page.takePaste = undefined;
    };
  });
}
