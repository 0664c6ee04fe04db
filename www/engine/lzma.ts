// Unpacks the inlined wasm, which LZMA makes a tenth smaller than deflate does. The decoders on npm would take
// back most of that. This one reads only what `tools/wasm.ts` writes: a `.lzma` stream that states its length.

const HEADER_BYTES = 13;
/** Probabilities have 11 bits, and start at one half. */
const CERTAIN = 2048;
/** States below this follow a literal. */
const LITERAL_STATES = 7;

/** Adaptive probabilities that the next bit is 0, one for each context. */
const contexts = (count: number): Uint16Array => new Uint16Array(count).fill(CERTAIN / 2);

class RangeDecoder {
  #range = 2 ** 32 - 1;
  #code = 0;
  #at = HEADER_BYTES;

  constructor(private readonly bytes: Uint8Array) {
    for (let count = 0; count < 5; count++) this.#code = this.#code * 256 + (bytes[this.#at++] as number);
  }

  bit(probabilities: Uint16Array, context: number): number {
    const probability = probabilities[context] as number;
    const bound = (this.#range >>> 11) * probability;
    const isOne = this.#code >= bound;
    probabilities[context] = isOne ? probability - (probability >> 5) : probability + ((CERTAIN - probability) >> 5);
    if (isOne) this.#code -= bound;
    this.#setRange(isOne ? this.#range - bound : bound);
    return Number(isOne);
  }

  /** Bits that are as likely 0 as 1, highest first. */
  directBits(count: number): number {
    let value = 0;
    for (let n = 0; n < count; n++) {
      const half = this.#range >>> 1;
      const isOne = this.#code >= half;
      if (isOne) this.#code -= half;
      this.#setRange(half);
      value = value * 2 + Number(isOne);
    }
    return value;
  }

  /** A number, highest bit first. Each bit's context is the bits before it. */
  tree(probabilities: Uint16Array, base: number, count: number): number {
    let node = 1;
    for (let n = 0; n < count; n++) node = node * 2 + this.bit(probabilities, base + node);
    return node - (1 << count);
  }

  /** The same, lowest bit first. */
  reversedTree(probabilities: Uint16Array, base: number, count: number): number {
    const mirrored = this.tree(probabilities, base, count);
    let value = 0;
    for (let n = 0; n < count; n++) value = value * 2 + ((mirrored >> n) & 1);
    return value;
  }

  #setRange(range: number): void {
    const needsByte = range < 2 ** 24;
    this.#range = needsByte ? range * 256 : range;
    if (needsByte) this.#code = this.#code * 256 + (this.bytes[this.#at++] as number);
  }
}

/** Makes a reader of match lengths, which come in three ranges. */
function lengthReader(decoder: RangeDecoder): (alignment: number) => number {
  const choices = contexts(2);
  const short = contexts(32);
  const medium = contexts(32);
  const long = contexts(256);
  return (alignment) => {
    if (!decoder.bit(choices, 0)) return 2 + decoder.tree(short, alignment * 8, 3);
    if (!decoder.bit(choices, 1)) return 10 + decoder.tree(medium, alignment * 8, 3);
    return 18 + decoder.tree(long, 0, 8);
  };
}

/** Makes a reader of match distances, less one. A slot gives the top two bits and how many follow. */
function distanceReader(decoder: RangeDecoder): (length: number) => number {
  const slots = contexts(256);
  const near = contexts(128);
  const lowest = contexts(16);
  return (length) => {
    const slot = decoder.tree(slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const count = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << count;
    if (slot < 14) return base + decoder.reversedTree(near, base - slot, count);
    return base + decoder.directBits(count - 4) * 16 + decoder.reversedTree(lowest, 0, 4);
  };
}

/** Makes a reader of single bytes. After a match, the byte that would have continued it guides the first bits. */
function literalReader(decoder: RangeDecoder): (previous: number, expected: number | undefined) => number {
  const literals = contexts(8 * 0x300);
  return (previous, expected) => {
    let guide = expected;
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const expectedBit = guide === undefined ? -1 : (guide >> shift) & 1;
      const bit = decoder.bit(literals, (previous >> 5) * 0x300 + (expectedBit + 1) * 0x100 + node);
      if (bit !== expectedBit) guide = undefined;
      node = node * 2 + bit;
    }
    return node;
  };
}

/** The stream must have the default settings: lc = 3, lp = 0 and pb = 2. */
export function unpack(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(new DataView(bytes.buffer, bytes.byteOffset).getUint32(5, true));
  const decoder = new RangeDecoder(bytes);
  const readLiteral = literalReader(decoder);
  const readDistance = distanceReader(decoder);
  const readLength = lengthReader(decoder);
  const readRepeatLength = lengthReader(decoder);
  const isMatch = contexts(48);
  const isRepeat = contexts(12);
  const isOlder = contexts(36);
  const isLong = contexts(48);
  // The last four distances, newest first.
  const recent = [0, 0, 0, 0];
  const behind = (at: number): number => output[at - 1 - (recent[0] as number)] as number;

  let state = 0;
  for (let at = 0; at < output.length; ) {
    const alignment = at & 3;
    const followsLiteral = state < LITERAL_STATES;
    if (!decoder.bit(isMatch, state * 4 + alignment)) {
      output[at] = readLiteral(output[at - 1] ?? 0, followsLiteral ? undefined : behind(at));
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length: number;
    if (decoder.bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && decoder.bit(isOlder, state * 3 + age)) age++;
      recent.unshift(...recent.splice(age, 1));
      const isOneByte = age === 0 && !decoder.bit(isLong, state * 4 + alignment);
      length = isOneByte ? 1 : readRepeatLength(alignment);
      state = followsLiteral ? (isOneByte ? 9 : 8) : 11;
    } else {
      length = readLength(alignment);
      recent.pop();
      recent.unshift(readDistance(length));
      state = followsLiteral ? 7 : 10;
    }
    for (const end = at + length; at < end; at++) output[at] = behind(at);
  }
  return output;
}
