// Makes a panic in the wasm fail the test that meets it, even one that accepts any `BoardError`.

/** How `www/engine/wasm.ts` logs a panic. */
export const PANIC = "bfs-board: internal error";

const log = console.error;
console.error = (message, ...rest) => {
  log(message, ...rest);
  if (message !== PANIC) return;
  // The exit code fails the file even if the test catches this error.
  process.exitCode = 1;
  throw new Error(PANIC, { cause: rest[0] });
};
