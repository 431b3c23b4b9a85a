import { zstdCompressSync } from "node:zlib";
import { assert, assertEquals, assertRejects, assertStrictEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { writeChecked } from "../../content/checked.ts";
import { outlineOf } from "../../content/load/outline.ts";
import { BASE_PACK } from "../../content/mod.ts";
import { cargo } from "../../game/cargo/files.ts";
import { outlineReader } from "../../game/cargo/outlines.ts";
import { abridge, unabridge } from "../../game/cargo/places.ts";
import { readWords } from "../../game/cargo/words.ts";
import { writeOutlines } from "../../tools/build/outlines.ts";
import { writeWords } from "../../tools/build/words.ts";
import { content } from "../support/content.ts";

const inLetters = (n: number) => [...n.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26)));
const differentWords = (count: number) =>
  JSON.stringify(Array.from({ length: count }, (_, n) => inLetters(n).join("")).join(" "));

Deno.test("the base pack comes back from its words exactly", () => {
  const json = writeChecked(content);
  assert(readWords(writeWords(json)) === json);
});

Deno.test("any JSON comes back from its words exactly", () => {
  const examples: [fc.JsonValue][] = [[""], [["🦊", "🦌", "\ud83e", "\ufeff", "\n\t\0\v\f", "\u2028"]]];
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => {
      const json = JSON.stringify(value);
      assertEquals(readWords(writeWords(json)), json);
    }),
    { seed: 1, examples },
  );
});

Deno.test("spaces come back exactly, though those between words are not written", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."ab'  .,:_1é\"{\\") }), (text) => {
      const json = JSON.stringify({ [text]: [text, text] });
      assertEquals(readWords(writeWords(json)), json);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a dictionary holds as many words as two bytes can count, and refuses more", () => {
  const json = differentWords(65_500);
  assert(readWords(writeWords(json)) === json);
  assertThrows(() => writeWords(differentWords(65_540)), RangeError, "A dictionary holds 65536 words");
});

const rewritten = (...drawn: string[]) => drawn.map(outlineReader(writeOutlines(drawn)));

Deno.test("an outline's points are rounded where they lie, however long the step", () => {
  assertEquals(rewritten("m.4.4h.4h.4h.4v510.2H-128z", "M10 10c0 50 90 50 90 0c10 .1 20 .1 30 0q-127 9 0 127"), [
    "M 0 0 L 1 0 L 2 0 L 2 511 L -128 511",
    "M 10 10 C 10 60 100 60 100 10 L 130 10 Q 3 19 130 137",
  ]);
});

Deno.test("a cubic curve loses a handle only if its shape is kept", () => {
  // The first is exactly the parabola whose handle is at (45, 90). The second parts from any by 14 * sqrt(3) / 36.
  assertEquals(rewritten("M0 0C30 60 60 60 90 0", "M0 0C30 60 60 60 104 0"), [
    "M 0 0 Q 45 90 90 0",
    "M 0 0 C 30 60 60 60 104 0",
  ]);
});

Deno.test("any polygon comes back exactly", () => {
  const point = fc.tuple(fc.integer({ min: -600, max: 600 }), fc.integer({ min: -600, max: 600 }));
  fc.assert(
    fc.property(fc.uniqueArray(point, { minLength: 1, selector: String }), (points) => {
      const polygon = `M ${points.map((at) => at.join(" ")).join(" L ")}`;
      assertEquals(rewritten(polygon, polygon), [polygon, polygon]);
    }),
    { seed: 1 },
  );
});

Deno.test("the places of the base pack's ids come back from their abridgement", () => {
  const outline = outlineOf(BASE_PACK);
  assertEquals(JSON.stringify(unabridge(abridge(outline, content), content)), JSON.stringify(outline));
});

Deno.test("a data file that is cut short, or is an error page, is refused, asked for again, and then kept", async () => {
  const whole = new Uint8Array(zstdCompressSync(new Uint8Array([1, 2, 3])));
  const host = (bytes: Uint8Array<ArrayBuffer>) =>
    Object.assign(globalThis, { CARGO_FILES: { icons: URL.createObjectURL(new Blob([bytes])) } });
  const fetched = cargo("icons", (bytes) => [...bytes]);
  try {
    const errorPage = new TextEncoder().encode("<!doctype html>Not found");
    for (const bytes of [errorPage, ...whole.keys().map((length) => whole.slice(0, length))]) {
      host(bytes);
      await assertRejects(fetched, Error, "Part of the game did not load.");
    }
    host(whole.slice());
    assertEquals(await fetched(), [1, 2, 3]);
    assertStrictEquals(await fetched(), await fetched());
  } finally {
    Reflect.deleteProperty(globalThis, "CARGO_FILES");
  }
});
