import type { Code } from "#wasm/ids.js";

/** The cause of a `BoardError`. `docs/errors.md` explains each. */
export type BoardErrorCode = Code | "bad-input" | "internal" | "wasm-unavailable";
