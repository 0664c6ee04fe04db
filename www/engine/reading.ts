import * as wasm from "#wasm/bindings.js";
import type { Board, Format } from "../api/types.js";
import { call, checkText } from "./wasm.js";

/** What a text held. See `text::Reading`. */
export type Reading = { format: Format; boards: [Board, ...Board[]]; outputs: string[]; truncated: boolean };

export function read(text: string, format?: Format): Reading {
  return call(() => wasm.read(checkText(text), format == null ? undefined : String(format)));
}
