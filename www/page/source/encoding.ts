// A file's bytes as text.

function guesses(bytes: Uint8Array): string[] {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return ["utf-16le"];
  if (first === 0xfe && second === 0xff) return ["utf-16be"];
  // With no mark, UTF-16 shows by the zero byte beside each digit.
  const zeros = (side: number): number => bytes.subarray(0, 4096).filter((byte, n) => !byte && n % 2 === side).length;
  if (zeros(0) + zeros(1) > 1) return [zeros(1) > zeros(0) ? "utf-16le" : "utf-16be"];
  return ["utf-8", "gb18030"];
}

/** Decodes UTF-8, UTF-16 or GBK, and gives nothing for bytes that are none of them. */
export function decodeText(bytes: Uint8Array): string | undefined {
  for (const encoding of guesses(bytes)) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text;
    } catch {
      // Not this encoding; try the next.
    }
  }
  return undefined;
}
