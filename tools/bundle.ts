// TypeScript and CSS to the scripts and styles of `dist/`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { fail } from "./shell.js";

const BROWSERS = ["chrome123", "firefox120", "safari17.5"];

export async function minifiedCss(path: string): Promise<string> {
  return (await transform(readFileSync(path, "utf8"), { loader: "css", minify: true, target: BROWSERS })).code;
}

const cssAsText: Plugin = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await minifiedCss(path), loader: "text" }));
  },
};

/** `import text from "worker:./name.ts"` gives that module as one script. A page on `file://` can load no other. */
const workerAsText: Plugin = {
  name: "worker-as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("worker:", "")),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
      contents: await script(path),
      loader: "text",
    }));
  },
};

export const COMMON: BuildOptions = {
  bundle: true,
  target: "es2022",
  plugins: [cssAsText, workerAsText],
  loader: { ".py": "text", ".java": "text", ".cpp": "text" },
  logLevel: "error",
};

/** One classic script. */
export async function script(entry: string, options: BuildOptions = {}): Promise<string> {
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

/** A host page in another encoding would garble anything else. esbuild escapes strings, but not regular expressions. */
export function checkAscii(name: string, text: string): void {
  const at = text.search(/\P{ASCII}/u);
  if (at >= 0) fail(`${name} must be ASCII. Escape the character in: ${text.slice(Math.max(0, at - 30), at + 30)}`);
}
