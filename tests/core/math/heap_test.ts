import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { MinHeap } from "../../../core/math/heap.ts";
import { FIXED } from "./maps.ts";

Deno.test("a heap that has had to grow gives its items back lowest first", () => {
  const heap = new MinHeap();
  // 389 shares no factor with 1000, so this is every number below 1000, shuffled.
  for (let i = 0; i < 1000; i++) heap.push(i * 389 % 1000, i * 389 % 1000 / 4 - 100);
  assertEquals(Array.from({ length: 1000 }, () => heap.pop()), Array.from({ length: 1000 }, (_, i) => i));
  assertEquals(heap.size, 0);
});

Deno.test("among any pushes and pops, each pop takes one of the lowest items still there", async () => {
  const pushOrPop = fc.option(fc.integer({ min: -9, max: 9 }), { freq: 3 });
  await fc.assert(
    fc.property(fc.array(pushOrPop, { maxLength: 150, size: "max" }), (moves) => {
      const heap = new MinHeap();
      const held = new Map<number, number>();
      moves.forEach((priority, item) => {
        if (priority !== null) {
          heap.push(item, priority);
          held.set(item, priority);
        } else if (held.size > 0) {
          const popped = heap.pop();
          assertEquals(held.get(popped), Math.min(...held.values()));
          held.delete(popped);
        }
        assertEquals(heap.size, held.size);
      });
    }),
    FIXED,
  );
});
