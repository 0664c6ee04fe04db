// Wraps each tutorial's text in a page.

import { readFileSync } from "node:fs";

const LANGUAGES = {
  en: { tag: "en", other: "zh", otherTag: "zh-Hans", otherName: "中文", home: "Try your own board" },
  zh: { tag: "zh-Hans", other: "en", otherTag: "en", otherName: "English", home: "试试你自己的棋盘" },
};

/** Each page's file name and HTML. */
export function tutorialPages(styles: string, script: string): [string, string][] {
  return ["snakes", "maze"].flatMap((puzzle) =>
    Object.entries(LANGUAGES).map(([language, { tag, other, otherTag, otherName, home }]): [string, string] => {
      const text = readFileSync(`www/tutorials/${puzzle}.${language}.html`, "utf8");
      const page = `<!doctype html>
<html lang="${tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/<h1>(.*?)<\/h1>/.exec(text)?.[1]}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
<script src="bfs-board.js"></script>
</head>
<body>
<nav><a href="index.html">${home}</a> <a href="${puzzle}.${other}.html" lang="${otherTag}">${otherName}</a></nav>
<main>
${text}</main>
<script>${script}</script>
</body>
</html>
`;
      return [`${puzzle}.${language}.html`, page];
    }),
  );
}
