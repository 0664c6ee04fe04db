import type { Version } from "./state.js";

const MAX_VERSIONS = 1000;
const MAX_CHARACTERS = 32_000_000;

const sizeOf = ({ run, text }: Version): number => run.json.length + (text?.text.length ?? 0);

/** Drops the oldest versions once there are too many, but never the last. */
export function trimmed(past: Version[]): Version[] {
  const kept = past.slice(-MAX_VERSIONS);
  let characters = kept.reduce((sum, version) => sum + sizeOf(version), 0);
  while (characters > MAX_CHARACTERS && kept.length > 1) characters -= sizeOf(kept.shift() as Version);
  return kept;
}
