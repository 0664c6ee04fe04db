import * as wasm from "#wasm/bindings.js";
import type { Board, Format } from "../api/types.js";
import { call, checkText } from "./wasm.js";

/** What a text held. `output` is the number under a submission's "Output" heading. */
export type Reading = { format: Format; boards: [Board, ...Board[]]; output?: string };

export function read(text: string, format?: Format): Reading {
  return call(() => wasm.read(checkText(text), format == null ? undefined : String(format)));
}
