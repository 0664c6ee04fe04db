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

/** `scheme` is the theme, with "auto" resolved. */
type Shared = { page: Page; scheme: "light" | "dark" };

export const PageContext = createContext({} as Shared);

export const usePage = (): Page => useContext(PageContext).page;
export const useScheme = (): Shared["scheme"] => useContext(PageContext).scheme;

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

/** While Find a bug is open, offers `take` each paste or file that no field gets. */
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
