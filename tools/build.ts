// Writes `dist/`.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { fail, runPackage } from "./shell.js";
import { tutorialPages } from "./tutorials.js";
import { buildWasm, IS_QUICK } from "./wasm.js";

const WIDGET_LIMIT = 100_000;
const read = (path: string): string => readFileSync(path, "utf8");

const minifiedCss = async (path: string): Promise<string> =>
  (await transform(read(path), { loader: "css", minify: true, target: ["chrome111", "firefox115", "safari16.4"] }))
    .code;

const cssAsText: Plugin = {
  name: "css-as-text",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await minifiedCss(path), loader: "text" })),
};

const COMMON: BuildOptions = { bundle: true, target: "es2022", plugins: [cssAsText], logLevel: "error" };

/** One classic script. It is ASCII, so the host page's encoding cannot garble it. */
async function script(entry: string, options: BuildOptions = {}): Promise<string> {
  const result = await build({
    ...COMMON,
    entryPoints: [entry],
    format: "iife",
    minify: true,
    write: false,
    ...options,
  });
  return result.outputFiles?.[0]?.text ?? fail(`Nothing was built from ${entry}`);
}

/** Copies a declaration file and those that it imports, which leaves the internal ones out. */
function copyTypes(path: string): void {
  const source = join("build/types/www", path);
  mkdirSync(dirname(join("dist", path)), { recursive: true });
  copyFileSync(source, join("dist", path));
  for (const [, name] of read(source).matchAll(/from "(\..+)\.js"/g)) copyTypes(join(dirname(path), `${name}.d.ts`));
}

await buildWasm();
rmSync("dist", { recursive: true, force: true });

// The two modules share a chunk, so a program that imports both gets one wasm instance and one `BoardError`.
const entryPoints = ["www/index.ts", "www/element.ts"];
await build({ ...COMMON, entryPoints, format: "esm", splitting: true, chunkNames: "engine", outdir: "dist" });
runPackage("typescript/bin/tsc", ["-p", "tools/tsconfig.types.json"]);
for (const path of ["index.d.ts", "element.d.ts"]) copyTypes(path);

const widget = await script("www/element.ts", {
  banner: { js: "/*! bfs-board, MIT licence. Includes fflate, MIT licence, (c) Arjun Barrett. */" },
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: true, paths: { "#wasm/*": ["./build/widget/*"] } } },
});
writeFileSync("dist/bfs-board.js", widget);

const base = await minifiedCss("www/page/base.css");
const page = await script("www/page/main.ts", { define: { WIDGET_SCRIPT: JSON.stringify(widget) } });
const styles = `<style>${base}${await minifiedCss("www/page/page.css")}</style>`;
const html = read("index.html")
  .replace("</head>", () => `${styles}</head>`)
  .replace(/<!--.*<\/main>/s, () => `<noscript>bfs-board needs JavaScript.</noscript><script>${page}</script>`);
writeFileSync("dist/index.html", html);

const tutorialStyles = base + (await minifiedCss("www/tutorials/tutorial.css"));
for (const [name, text] of tutorialPages(tutorialStyles, await script("www/tutorials/main.ts"))) {
  writeFileSync(join("dist", name), text);
}

const notices = ["fflate/LICENSE", "gifenc/LICENSE.md"].map(
  (path) => `${dirname(path)}\n\n${read(`node_modules/${path}`)}`,
);
const crates =
  "The wasm includes Rust's standard library, wasm-bindgen, serde, serde-wasm-bindgen and fastrand (MIT).\n";
writeFileSync("dist/THIRD-PARTY.txt", [crates, ...notices].join("\n\n"));

const size = gzipSync(widget).length;
console.error(`dist/bfs-board.js: ${size} bytes gzipped, of ${WIDGET_LIMIT} allowed`);
if (size > WIDGET_LIMIT && !IS_QUICK) fail("The widget is too large.");
