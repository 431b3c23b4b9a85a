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

Deno.test("a tip that must lie over something takes the edge of one panel before most of another", () => {
  const tip = { width: 366, height: 203 };
  const strip = { x: 348, y: 12, width: 584, height: 68 };
  const bar = { x: 44, y: 560, width: 910, height: 148 };
  const log = { x: 964, y: 492, width: 304, height: 216 };
  const tokens = [[340, 320], [420, 360], [580, 520], [780, 320], [900, 240]]
    .map(([x, y]) => ({ x: x! - 20, y: y! - 20, width: 40, height: 40 }));
  const area = { x: 480, y: 220, width: 120, height: 120 };
  const box = { ...placeTip(tip, area, [strip, bar, log, ...tokens], WINDOW), ...tip };
  assert([strip, ...tokens].every((sight) => !overlaps(sight, box)), JSON.stringify(box));
});
