import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import * as fc from "fast-check";
import { parseSeed, sequence, streamKey } from "../../../core/math/seed.ts";
import { FIXED } from "./maps.ts";

Deno.test("a number is its own seed, in decimal or in hex", () => {
  for (const text of ["255", "0xff", "0XFF", " 255\n", "000255", "0x000000000000000000ff", `${"0".repeat(30)}255`]) {
    assertEquals(parseSeed(text), "0x00000000000000ff", text);
  }
  assertEquals(parseSeed("0"), "0x0000000000000000");
});

Deno.test("all 64 bits of a number are kept, and a greater one is text", () => {
  assertEquals(parseSeed("9007199254740993"), "0x0020000000000001");
  assertEquals(parseSeed("18446744073709551615"), "0xffffffffffffffff");
  assertMatch(parseSeed("18446744073709551616"), /^0x[\da-f]{16}$/);
  assertNotEquals(parseSeed("18446744073709551616"), parseSeed("0"));
});

Deno.test("case, outer spaces and the way an accent is typed do not matter", () => {
  assertEquals(parseSeed("  Otter Bay\t"), parseSeed("otter bay"));
  assertEquals(parseSeed("CAFE\u0301"), parseSeed("caf\u00e9"));
});

Deno.test("different texts give different seeds", () => {
  const texts = ["", "ab", "ba", "a b", "-1", "1", "1.0", "0x", ...Array.from({ length: 2000 }, (_, i) => `run ${i}`)];
  assertEquals(new Set(texts.map(parseSeed)).size, texts.length);
});

Deno.test("any text gives a seed that can be typed back in", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      assertMatch(parseSeed(text), /^0x[\da-f]{16}$/);
      assertEquals(parseSeed(parseSeed(text)), parseSeed(text));
    }),
    FIXED,
  );
});

Deno.test("every bit of a seed, and the stream's name, changes the stream", () => {
  const seeds = ["0", ...Array.from({ length: 64 }, (_, bit) => String(1n << BigInt(bit)))].map(parseSeed);
  assertEquals(new Set(seeds.flatMap((seed) => [streamKey(seed, "land"), streamKey(seed, "rain")])).size, 130);
});

Deno.test("a sequence depends on its key alone, and neighbouring keys share no run", () => {
  const first100 = (key: number) => Array.from({ length: 100 }, sequence(key));
  assertEquals(first100(7), first100(7));
  assertEquals(new Set([...first100(7), ...first100(8)]).size, 200);
});
