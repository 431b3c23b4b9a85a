import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { MAX_NESTING } from "../../../game/saves/bounded.ts";
import { flatten, unflatten } from "../../../game/saves/flat.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);

/** Tells apart what equality does not: the order of keys, and the sign of zero. */
const exactly = (value: unknown) =>
  Deno.inspect(value, { depth: Infinity, iterableLimit: Infinity, strAbbreviateSize: Infinity });

Deno.test("a flat state is JSON, a zero, and its byte arrays in the order of the text", () => {
  const data = { z: Uint8Array.of(7, 0), a: [-0, "#b2", Uint8Array.of(9)] };
  const flat = bytesOf('{"z":"#b2","a":["#n-0","##b2","#b1"]}\0\x07\0\x09');
  assertEquals(flatten(data), flat);
  assertEquals(exactly(unflatten(flat)), exactly(data));
});

Deno.test("any plain data comes back exactly: key order, -0, every double, odd text and byte arrays", () => {
  const odd = fc.constantFrom("#", "##", "#b1", "#n-0", "\0", "\ud800", '\\"[{', "\\", "__proto__", "10", "2");
  const text = fc.oneof(odd, fc.string({ unit: "binary" }));
  const leaf = fc.oneof(text, fc.double(), fc.constantFrom(-0, NaN, null, true), fc.uint8Array());
  const record = (value: fc.Arbitrary<unknown>) =>
    fc.array(fc.tuple(text, value), { maxLength: 5 }).map((pairs) => Object.fromEntries(pairs));
  const data = record(fc.oneof(leaf, fc.array(fc.oneof(leaf, record(leaf)), { maxLength: 5 })));
  fc.assert(fc.property(data, (value) => exactly(unflatten(flatten(value))) === exactly(value)), { seed: 1 });
});

Deno.test("nesting is refused one level past its limit, and brackets in text do not count", () => {
  const nested = (depth: number) => bytesOf(`${"[".repeat(depth)}"\\"[[{{"${"]".repeat(depth)}\0`);
  assert(Array.isArray(unflatten(nested(MAX_NESTING))));
  assertThrows(() => unflatten(nested(MAX_NESTING + 1)), Error, "nested more than 32 deep");
});

Deno.test("bytes that are missing, left over or wrongly marked are refused", () => {
  for (const text of ["[]", '["#b2"]\0x', '["#b1"]\0xy', '["#b-1","#b1"]\0', '["#n5"]\0', '["#x"]\0', '["#"]\0']) {
    assertThrows(() => unflatten(bytesOf(text)), Error, undefined, text);
  }
  assertThrows(() => unflatten(Uint8Array.of(0x22, 0xff, 0x22, 0)));
});
