import { bytesOf } from "../../engine/wasm.js";
import type { Version } from "./state.js";

const MAX_VERSIONS = 1000;
const MAX_BYTES = 32_000_000;

const sizeOf = ({ run, text }: Version): number => bytesOf(run.board) + (text?.text.length ?? 0);

/** Drops the oldest versions once there are too many, but never the last. */
export function trimmed(past: Version[]): Version[] {
  const kept = past.slice(-MAX_VERSIONS);
  let bytes = kept.reduce((sum, version) => sum + sizeOf(version), 0);
  while (bytes > MAX_BYTES && kept.length > 1) bytes -= sizeOf(kept.shift() as Version);
  return kept;
}
