import { assert, assertEquals } from "@std/assert";
import { levelsOf } from "../../tools/sound/levels.ts";

Deno.test("a wave that is cut off measures as a click, and one that fades does not", () => {
  const measured = (envelope: (at: number) => number) =>
    levelsOf([Float32Array.from({ length: 16_000 }, (_, at) => envelope(at) * Math.sin(Math.PI * at / 16))], 32_000);
  const faded = measured((at) => 0.1 * Math.min(1, at / 100, (16_000 - at) / 100));
  const cut = measured((at) => at <= 8008 ? 0.1 : 0);
  assertEquals([faded.peak, faded.loudest, cut.peak], [-20, -23, -20]);
  assert(faded.click < -60 && cut.click > -22);
});
