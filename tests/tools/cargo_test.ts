import { assert, assertEquals, assertRejects, assertStrictEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { gzipSync } from "fflate";
import { writeChecked } from "../../content/checked.ts";
import { cargo } from "../../game/cargo/files.ts";
import { readOutlines } from "../../game/cargo/outlines.ts";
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
  const examples: [fc.JsonValue][] = [[""], [["🦊", "🦌", "\ud83e", "\ufeff", "\n\t\0", "\u2028"]]];
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => {
      const json = JSON.stringify(value);
      assertEquals(readWords(writeWords(json)), json);
    }),
    { seed: 1, examples },
  );
});

Deno.test("a full dictionary is read, and one word more is refused", () => {
  // The quotation mark is a word too.
  const full = differentWords(65_535);
  assert(readWords(writeWords(full)) === full);
  assertThrows(() => writeWords(differentWords(65_536)), RangeError, "65536 words");
});

Deno.test("an outline's points are rounded where they lie, however long the step", () => {
  const drawn = ["m.4.4h.4h.4h.4v510.2H-128z", "M10 10c0 50 90 50 90 0c10 .1 20 .1 30 0q-127 9 0 127"];
  assertEquals(readOutlines(writeOutlines(drawn), 2), [
    "M 0 0 L 1 0 L 1 0 L 2 0 L 2 511 L -128 511",
    "M 10 10 C 10 60 100 60 100 10 L 130 10 Q 3 19 130 137",
  ]);
});

Deno.test("a data file that is cut short is refused, asked for again, and then kept", async () => {
  const whole = gzipSync(new Uint8Array([1, 2, 3]));
  const host = (bytes: Uint8Array<ArrayBuffer>) =>
    Object.assign(globalThis, { CARGO_FILES: { icons: URL.createObjectURL(new Blob([bytes])) } });
  const fetched = cargo("icons", (bytes) => [...bytes]);
  try {
    host(whole.slice(0, -4));
    await assertRejects(fetched, Error, "Part of the game did not load.");
    host(whole.slice());
    assertEquals(await fetched(), [1, 2, 3]);
    assertStrictEquals(await fetched(), await fetched());
  } finally {
    Reflect.deleteProperty(globalThis, "CARGO_FILES");
  }
});
