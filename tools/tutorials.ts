// Wraps each tutorial's text in a page.

import { readdirSync, readFileSync } from "node:fs";
import { minifiedCss, script } from "./bundle.js";

const FOLDER = "www/tutorials";

const ENGLISH = { tag: "en", other: "zh", otherTag: "zh-Hans", otherName: "中文", home: "Try your own board" };
const CHINESE = { tag: "zh-Hans", other: "en", otherTag: "en", otherName: "English", home: "试试你自己的棋盘" };

/** The styles and scripts that all the pages share. The theme's script runs before the first paint. */
type Shared = { styles: string; themeScript: string; mainScript: string };

function pageOf(name: string, { styles, themeScript, mainScript }: Shared): string {
  const [puzzle, language] = name.split(".");
  const { tag, other, otherTag, otherName, home } = language === "zh" ? CHINESE : ENGLISH;
  const text = readFileSync(`${FOLDER}/${name}`, "utf8");
  return `<!doctype html>
<html lang="${tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/<h1>(.*?)<\/h1>/.exec(text)?.[1]}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
<script>${themeScript}</script>
<script src="bfs-board.js"></script>
</head>
<body>
<nav>
<a href="index.html" data-language="${language}">${home}</a>
<a href="${puzzle}.${other}.html" data-language="${other}" lang="${otherTag}">${otherName}</a>
</nav>
<main>
${text}</main>
<script>${mainScript}</script>
</body>
</html>
`;
}

/** Each page's file name and HTML. */
export async function tutorialPages(): Promise<[string, string][]> {
  const shared = {
    styles: (await minifiedCss("www/page/shell/base.css")) + (await minifiedCss(`${FOLDER}/tutorial.css`)),
    themeScript: await script(`${FOLDER}/preferences.ts`),
    mainScript: await script(`${FOLDER}/main.ts`),
  };
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".html"));
  return names.map((name) => [name, pageOf(name, shared)]);
}
