import * as wasm from "#wasm/bindings.js";
import type { Board, Format } from "../api/types.js";
import { call, checkText } from "./wasm.js";

/** What a text held. See `text::Reading`. */
export type Reading = Omit<wasm.TextReading, "format" | "boards"> & { format: Format; boards: Board[] };

export function read(text: string, format?: Format): Reading {
  const reading = call(() => wasm.read(checkText(text), format == null ? undefined : String(format)));
  return { ...reading, format: reading.format as Format, boards: reading.boards.map((json) => JSON.parse(json)) };
}
