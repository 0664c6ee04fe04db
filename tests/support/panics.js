// Makes a panic in the wasm fail the test that meets it, even one that accepts any `BoardError`.

/** How `www/engine/wasm.ts` logs a panic. */
export const PANIC = "bfs-board: internal error";

const log = console.error;
console.error = (message, ...rest) => {
  log(message, ...rest);
  if (message !== PANIC) return;
  // Thrown outside the caller's stack, where no `catch` can hide it.
  queueMicrotask(() => {
    throw new Error(PANIC, { cause: rest[0] });
  });
};
