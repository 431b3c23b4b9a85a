/// <reference lib="dom" />
import { assertEquals } from "@std/assert";
import { PatchCache, squaresOver } from "../../../game/render/patches/patch_cache.ts";

Deno.test("a failed paint is reported, holds up no other, and is tried again when next wished for", async () => {
  let calls = 0;
  const reported: unknown[] = [];
  const painter = { call: () => Promise.reject(new Error(`Blot ${++calls}`)) };
  const cache = new PatchCache([painter], () => {});
  const wishes = squaresOver({ x: 0, y: 0, width: 512, height: 512 }, 1, 1);
  const { reportError } = globalThis;
  globalThis.reportError = (fault: unknown) => reported.push(fault);
  try {
    for (const expected of [4, 8]) {
      cache.wishFor(wishes);
      await new Promise((done) => setTimeout(done));
      assertEquals([calls, reported.length], [expected, expected]);
    }
  } finally {
    globalThis.reportError = reportError;
  }
});
