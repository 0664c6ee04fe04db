// Bundles TypeScript and CSS with esbuild.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, type BuildResult, build, type Plugin, transform } from "esbuild";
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

/** In a worker's script, the packed wasm is a global. */
const wasmFromGlobal: Plugin = {
  name: "wasm-from-global",
  setup(bundler) {
    bundler.onLoad({ filter: /build.full.packed\.ts$/ }, () => ({ contents: "export const packed = PACKED_WASM;" }));
  },
};

/**
 * `import text from "worker:./name.ts"` gives that module's script as a string, because a page on `file://` can start
 * a worker only from a blob. The string gets the page's copy of the wasm at run time, so the page holds it once.
 */
const workerAsText: Plugin = {
  name: "worker-as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("worker:", "")),
      namespace: "worker",
    }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const code = await script(path, { plugins: [cssAsText, wasmFromGlobal], charset: "utf8" });
      const contents = `import { packed } from "./build/full/packed.ts";
        export default 'const PACKED_WASM = "' + packed + '";' + ${JSON.stringify(code)};`;
      return { contents, resolveDir: "." };
    });
  },
};

const COMMON: BuildOptions = {
  bundle: true,
  target: "es2022",
  plugins: [cssAsText, workerAsText],
  loader: { ".py": "text", ".java": "text", ".cpp": "text" },
  // gifenc's build for browsers is CommonJS, so its unused `quantize`, which derives from MPL-2.0 code, would be kept.
  alias: { gifenc: "gifenc/src/index.js" },
  logLevel: "error",
};

/** Each source file that has put code into a bundle so far. */
export const bundledSources = new Set<string>();

export async function bundle(options: BuildOptions): Promise<BuildResult> {
  const result = await build({ ...COMMON, ...options, metafile: true });
  for (const { inputs } of Object.values(result.metafile.outputs)) {
    for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
      if (bytesInOutput > 0) bundledSources.add(path);
    }
  }
  return result;
}

/** Bundles an entry point into one minified classic script. */
export async function script(entry: string, options: BuildOptions = {}): Promise<string> {
  const result = await bundle({
    entryPoints: [entry],
    format: "iife",
    minify: true,
    write: false,
    ...options,
  });
  return result.outputFiles?.[0]?.text ?? fail(`Nothing was built from ${entry}`);
}

/** Non-ASCII text breaks on host pages that are not UTF-8. esbuild escapes strings, but not regular expressions. */
export function checkAscii(name: string, text: string): void {
  const at = text.search(/\P{ASCII}/u);
  if (at >= 0) fail(`${name} must be ASCII. Escape the character in: ${text.slice(Math.max(0, at - 30), at + 30)}`);
}
