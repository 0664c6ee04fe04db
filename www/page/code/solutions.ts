// The complete solutions, by puzzle and language. A puzzle that has none shows only its pseudocode.

import type { PuzzleName } from "../../engine/types.js";
import type { Phrase } from "../../strings/phrase.js";
import mazeCpp from "./solutions/maze.cpp";
import mazeJava from "./solutions/maze.java";
import mazePython from "./solutions/maze.py";
import snakesCpp from "./solutions/snakes.cpp";
import snakesJava from "./solutions/snakes.java";
import snakesPython from "./solutions/snakes.py";

export const LANGUAGES = ["Python", "Java", "C++"] as const;
export type CodeLanguage = (typeof LANGUAGES)[number];

export type Solutions = { judge: Phrase; sources: Record<CodeLanguage, string> };

export const SOLUTIONS: Partial<Record<PuzzleName, Solutions>> = {
  snakes: {
    judge: ["LeetCode 909", "力扣 909"],
    sources: { Python: snakesPython, Java: snakesJava, "C++": snakesCpp },
  },
  maze: {
    judge: ["Lanqiao Cup", "蓝桥杯"],
    sources: { Python: mazePython, Java: mazeJava, "C++": mazeCpp },
  },
};

export const WORDS = {
  language: ["Code language", "代码语言"],
  beyondJudge: ["This board goes beyond that judge’s rules.", "当前棋盘超出了该题的规则。"],
} satisfies Record<string, Phrase>;
