// How many earlier boards an undo history keeps, in the widget and on the page.

const MAX_VERSIONS = 1000;
const MAX_BYTES = 32_000_000;

/** Drops the oldest versions once there are too many, but never the last. */
export function withinUndoLimits<Version>(past: Version[], sizeOf: (version: Version) => number): Version[] {
  const kept = past.slice(-MAX_VERSIONS);
  let bytes = kept.reduce((sum, version) => sum + sizeOf(version), 0);
  while (bytes > MAX_BYTES && kept.length > 1) bytes -= sizeOf(kept.shift() as Version);
  return kept;
}
