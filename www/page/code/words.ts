import type { Phrase } from "../../strings/phrase.js";

/** The words of the code panel's heading. */
export const WORDS = {
  language: ["Code language", "代码语言"],
  beyondJudge: ["This board goes beyond that judge’s rules.", "当前棋盘超出了该题的规则。"],
} satisfies Record<string, Phrase>;
