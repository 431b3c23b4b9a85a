import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { parseSeed } from "../../core/math/seed.ts";
import { linkTo, rememberSeed, spellSeed } from "../../game/seeds.ts";

Deno.test("a seed is spelt as it was typed, or else as its number", () => {
  rememberSeed("Ötter & Sons");
  assertEquals(spellSeed(parseSeed("ötter & sons")), "Ötter & Sons");
  assertEquals(spellSeed(parseSeed("0x00beef")), "0xbeef");
  assertEquals(linkTo(parseSeed("0xbeef"), "https://example.com/a/?seed=old#x"), "https://example.com/a/?seed=0xbeef");
});

Deno.test("a link gives the seed that it was made from", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 80, size: "max" }), (text) => {
      const seed = parseSeed(text);
      if (text.trim()) rememberSeed(text.trim());
      assertEquals(parseSeed(new URL(linkTo(seed, "https://example.com/")).searchParams.get("seed")!), seed);
    }),
    { seed: 1, numRuns: 30 },
  );
});
