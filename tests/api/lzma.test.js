import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { compress } from "lzma1";
import { unpack } from "../../www/engine/lzma.ts";
import { check } from "../support/arbitrary.js";

test("the decoder undoes the library's encoder", () => {
  // A few pieces, repeated in any order, bring out every kind of match.
  const pieces = fc.array(fc.uint8Array({ minLength: 1, maxLength: 300, size: "max" }), { minLength: 5, maxLength: 5 });
  check(25, pieces, fc.array(fc.nat(4), { maxLength: 60, size: "max" }), (parts, order) => {
    const bytes = Uint8Array.from(order.flatMap((n, place) => [...parts[n], place % 3]));
    assert.deepEqual(unpack(compress(bytes, 3)), bytes);
  });
});
