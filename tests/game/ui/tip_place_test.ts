import { assert } from "@std/assert";
import * as fc from "fast-check";
import { overlaps } from "../../../core/math/grid.ts";
import { placeTip } from "../../../game/ui/hud/tip_place.ts";

const WINDOW = { width: 1280, height: 720 };
const TIP = { width: 300, height: 150 };

Deno.test("a tip stays in the window and off its subject", async () => {
  const subjects = fc.record({ x: fc.nat(1160), y: fc.nat(600), width: fc.constant(120), height: fc.constant(120) });
  await fc.assert(
    fc.property(subjects, (subject) => {
      const { x, y } = placeTip(TIP, subject, [], WINDOW);
      assert(x >= 0 && y >= 0 && x + TIP.width <= WINDOW.width && y + TIP.height <= WINDOW.height);
      assert(!overlaps({ x, y, ...TIP }, subject));
    }),
    { seed: 1 },
  );
});

Deno.test("a tip opens on the side where nobody stands", () => {
  const subject = { x: 640, y: 360, width: 1, height: 1 };
  for (const side of [-1, 1]) {
    const crowd = [-60, 0, 60].map((dy) => ({ x: 620 + 70 * side, y: 340 + dy, width: 40, height: 40 }));
    const box = { ...placeTip(TIP, subject, crowd, WINDOW), ...TIP };
    assert(crowd.every((token) => !overlaps(token, box)));
  }
});
