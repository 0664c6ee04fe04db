// Takes out of a wasm module what only a panic's message would use. In wasm a panic has nowhere to print.

/** The standard library's functions that never return. */
export const PANICS = /panicking::|_fail(ed)?\b|rust_panic|handle_alloc_error|capacity_overflow/;
/** Those, and all of `std::fmt`, which stays alive through vtables. The widget's Rust must not format. */
export const PANICS_AND_FORMATTING = new RegExp(`${PANICS.source}|fmt::`);

/** Makes each function whose name matches trap at once, so that the optimiser can drop what it called. */
export async function withTraps(wasm: Uint8Array, names: RegExp): Promise<Uint8Array> {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  const infoOf = (_: unknown, index: number) => binaryen.getFunctionInfo(module.getFunctionByIndex(index));
  for (const { name, body, params, results } of Array.from({ length: module.getNumFunctions() }, infoOf)) {
    if (!body || !names.test(name) || name.includes("bfs_board")) continue;
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
  return module.emitBinary();
}

/** Blanks the paths of source files, which would also name the builder's folders. Each ends in a zero byte. */
export function withoutSourcePaths(wasm: Uint8Array): Uint8Array {
  const text = Buffer.from(wasm).toString("latin1");
  // A path follows a zero byte too, unless it is the first of a run of strings. That one is left as it is.
  const blanked = text.replace(/(?<=\0)[\w/\\:. -]+\.rs(?=\0)/g, (path) => "\0".repeat(path.length));
  return Buffer.from(blanked, "latin1");
}
