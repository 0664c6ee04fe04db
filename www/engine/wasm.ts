// The one wasm instance, and the way boards and errors cross into and out of it.

import { BoardHandle, initSync, type Refusal, textLimit } from "#wasm/bindings.js";
import { packed } from "#wasm/packed.js";
import { BoardError } from "../api/error.js";
import type { Board, Input } from "../api/types.js";
import { unpack } from "./lzma.js";

export type { BoardHandle };

let isLoaded = false;

function load(): void {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let n = 0; n < binary.length; n++) bytes[n] = binary.charCodeAt(n);
  try {
    initSync({ module: unpack(bytes) });
  } catch (cause) {
    throw Object.assign(new BoardError("wasm-unavailable"), { cause });
  }
  isLoaded = true;
}

/** Calls into the module, loading it on first use. A refusal comes out as a `BoardError`. */
export function call<T>(action: () => T): T {
  if (!isLoaded) load();
  try {
    return action();
  } catch (thrown) {
    // Searches check for room first. A smaller allocation that fails, such as a text's copy, traps.
    if (thrown instanceof WebAssembly.RuntimeError) {
      throw Object.assign(new BoardError("out-of-memory"), { cause: thrown });
    }
    if (thrown instanceof Error) throw thrown;
    const { code, params, place } = thrown as Refusal;
    throw new BoardError(code, Object.fromEntries(params), place && { line: place[0], column: place[1] });
  }
}

/** Frees a handle, unless a trap has left it borrowed for good. */
export function free(handle: { free(): void }): void {
  try {
    handle.free();
  } catch {
    // The trap has been reported already.
  }
}

/** The most bytes that a text, a file or an unpacked link may have. */
export const maxTextBytes = (): number => call(textLimit);

/** Refuses what is no text, or too long to be worth copying into the module. */
export function checkText(text: unknown, slack = 1): string {
  if (typeof text !== "string") throw new BoardError("bad-input");
  const limit = maxTextBytes();
  const isLong = (bytes: number): boolean => bytes > limit * slack;
  // A UTF-16 unit is one to three bytes.
  if (isLong(text.length) || (isLong(text.length * 3) && isLong(new TextEncoder().encode(text).length))) {
    throw new BoardError("text-too-long", { limit });
  }
  return text;
}

function toJson(board: unknown): string | undefined {
  try {
    const json = JSON.stringify(board);
    return json[0] === "{" ? json : undefined;
  } catch {
    return undefined;
  }
}

/** Validates an input. The caller frees the handle. */
export function open(input: Input): BoardHandle {
  if (typeof input === "string") return call(() => BoardHandle.fromText(checkText(input)));
  // The JSON of the very fullest valid board is slightly longer than a text may be.
  return openJson(checkText(toJson(input), 1.1));
}

/** Validates JSON that a program wrote. The caller frees the handle. */
export const openJson = (json: string): BoardHandle => call(() => BoardHandle.fromJson(json));

/** Frees a handle, giving its board as a plain object. */
export function intoBoard(handle: BoardHandle): Board {
  const json = handle.json();
  handle.free();
  return JSON.parse(json);
}

/** Lends a validated board to `action`. */
export function withBoard<T>(input: Input, action: (board: BoardHandle) => T): T {
  const board = open(input);
  try {
    return call(() => action(board));
  } finally {
    free(board);
  }
}
