import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import * as fc from "fast-check";
import { digest } from "../../../core/math/digest.ts";
import { FIXED } from "./maps.ts";

Deno.test("key order, undefined fields and the sign of zero do not count", () => {
  assertEquals(digest({ a: 1, b: { c: 2, d: 3 } }), digest({ b: { d: 3, c: 2 }, a: 1 }));
  assertEquals(digest({ a: 1, b: undefined }), digest({ a: 1 }));
  assertEquals(digest([-0]), digest([0]));
});

Deno.test("values that only look alike have different digests", () => {
  const scalars = [null, false, true, 0, 1, -1, 0.5, 2 ** 32, 2 ** 32 + 1, 2 ** 32 - 1, "", "0", "1", "\0"];
  const lists = [[], [[]], [0], [null], [1, 2], [2, 1], [[1], 2], [1, [2]], ["ab", ""], ["a", "b"], [["a", 1]]];
  const records = [{}, { a: 1 }, { b: 1 }, { a: null }, { a: 1, b: 2 }, { a: 2, b: 1 }];
  const values = [...scalars, ...lists, ...records];
  assertEquals(new Set(values.map(digest)).size, values.length);
});

Deno.test("every bit of a layer counts", () => {
  const digests = new Set([digest(new Uint8Array(64))]);
  for (let bit = 0; bit < 512; bit++) {
    digests.add(digest(new Uint8Array(64).fill(1 << bit % 8, bit >> 3, (bit >> 3) + 1)));
  }
  assertEquals(digests.size, 513);
  assertNotEquals(digest(Float32Array.of(0.25)), digest(Float32Array.of(0.5)));
});

Deno.test("a view of a buffer counts only what it shows", () => {
  assertEquals(digest(Uint8Array.of(9, 1, 2, 9).subarray(1, 3)), digest(Uint8Array.of(1, 2)));
  assertEquals(digest(Float32Array.of(9, 0.5, 9).subarray(1, 2)), digest(Float32Array.of(0.5)));
});

Deno.test("plain data has the same 16 digits after being written out and read back", async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      assertMatch(digest(value), /^[\da-f]{16}$/);
      assertEquals(digest(JSON.parse(JSON.stringify(value))), digest(value));
    }),
    FIXED,
  );
});
