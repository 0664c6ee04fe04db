// Loads the wasm, and passes boards and errors between it and JavaScript.

import { inflateSync, strToU8 } from "fflate/browser";
import { BoardHandle, initSync, type Refusal, takeAllocationFailure, textLimit } from "#wasm/bindings.js";
import { packed } from "#wasm/packed.js";
import { BoardError } from "../api/error.js";
import type { Board, Input } from "../api/types.js";

export type { BoardHandle };

let isLoaded = false;

function load(): void {
  const deflated = strToU8(atob(packed), /* latin1 */ true);
  try {
    initSync({ module: inflateSync(deflated) });
  } catch (cause) {
    throw Object.assign(new BoardError("wasm-unavailable"), { cause });
  }
  isLoaded = true;
}

/** A trap is a failed allocation or else a panic, which is our bug. */
function errorOfTrap(cause: Error): BoardError {
  if (takeAllocationFailure()) return Object.assign(new BoardError("out-of-memory"), { cause });
  // The widget shows only the error's sentence, so log the stack for a bug report.
  console.error("bfs-board: internal error", cause);
  return Object.assign(new BoardError("internal"), { cause });
}

/** Calls into the wasm, loading it on first use. Rust's errors and traps are thrown as `BoardError`s. */
export function call<T>(action: () => T): T {
  if (!isLoaded) load();
  try {
    return action();
  } catch (thrown) {
    if (thrown instanceof WebAssembly.RuntimeError) throw errorOfTrap(thrown);
    if (thrown instanceof Error) throw thrown;
    const { code, params, place } = thrown as Refusal;
    throw new BoardError(code, Object.fromEntries(params), place && { line: place[0], column: place[1] });
  }
}

/** Frees a handle. One that was in use during a trap stays borrowed, and cannot be freed. */
export function free(handle: { free(): void }): void {
  try {
    handle.free();
  } catch {
    // The trap has been reported already.
  }
}

/** The most bytes that a text, a file or an unpacked link may have. */
export const maxTextBytes = (): number => call(textLimit);

/** Throws unless `text` is a string of at most `slack` times the limit, before it is copied into the wasm. */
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

/** A board outside the wasm. A million walls are slow to write and read as text, so `json` leaves them out. */
export type PackedBoard = { json: string; walls: Uint32Array };

export function pack(board: BoardHandle): PackedBoard {
  const walls = call(() => board.walls());
  const json = call(() => (walls.length > 0 ? intoJson(board.withWalls(new Uint32Array())) : board.json()));
  return { json, walls };
}

/** Validates a packed board. The caller frees the handle. */
export function unpack({ json, walls }: PackedBoard): BoardHandle {
  const bare = openJson(json);
  return walls.length > 0 ? consume(bare, () => bare.withWalls(walls)) : bare;
}

export function isSameBoard(a: PackedBoard, b: PackedBoard): boolean {
  if (a === b) return true;
  return a.json === b.json && a.walls.length === b.walls.length && a.walls.every((wall, n) => wall === b.walls[n]);
}

/** Roughly the memory that a packed board takes. */
export const bytesOf = ({ json, walls }: PackedBoard): number => json.length + walls.byteLength;

/** A list as a typed array, if that changes none of its items. */
function toNumbers(list: unknown[]): Uint32Array | undefined {
  const numbers = new Uint32Array(list.length);
  for (let n = 0; n < list.length; n++) {
    const item = list[n];
    if (typeof item !== "number" || item >>> 0 !== item) return undefined;
    numbers[n] = item;
  }
  return numbers;
}

/** Opens a valid board with walls. Any other object is left to the JSON reader, which can say where a fault is. */
function openWalled(board: object): BoardHandle | undefined {
  try {
    const { walls: listed, ...rest } = { ...board } as { walls?: unknown };
    const walls = Array.isArray(listed) && !("toJSON" in board) ? toNumbers(listed) : undefined;
    return walls?.length ? unpack({ json: checkText(toJson(rest)), walls }) : undefined;
  } catch {
    return undefined;
  }
}

/** Validates an input. The caller frees the handle. */
export function open(input: Input): BoardHandle {
  if (typeof input === "string") return call(() => BoardHandle.fromText(checkText(input)));
  // The largest valid board's JSON is slightly over the text limit.
  return openWalled(input) ?? openJson(checkText(toJson(input), 1.1));
}

/** Validates a board's JSON, with no limit on its length. The caller frees the handle. */
export const openJson = (json: string): BoardHandle => call(() => BoardHandle.fromJson(json));

/** Calls `action` with a handle, then frees it. */
function consume<T>(board: BoardHandle, action: (board: BoardHandle) => T): T {
  try {
    return call(() => action(board));
  } finally {
    free(board);
  }
}

/** Returns a handle's board as canonical JSON, and frees the handle. */
export const intoJson = (board: BoardHandle): string => consume(board, () => board.json());

/** Returns a handle's board as a plain object, and frees the handle. */
export const intoBoard = (board: BoardHandle): Board => JSON.parse(intoJson(board));

/** Validates an input, calls `action` with it, then frees it. */
export const withBoard = <T>(input: Input, action: (board: BoardHandle) => T): T => consume(open(input), action);
