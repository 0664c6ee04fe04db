import type { Phrase } from "../../strings/phrase.js";

/** What the page says about saved boards. */
export const WORDS = {
  unsaved: [
    "This browser cannot keep the board, so a reload would lose it. Save it as a file.",
    "浏览器无法保存这个棋盘，刷新后会丢失。请另存为文件。",
  ],
  unreadable: ["The board saved in this browser cannot be opened. {reason}", "浏览器里保存的棋盘无法打开。{reason}"],
} satisfies Record<string, Phrase>;
