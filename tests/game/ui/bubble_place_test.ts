import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { overlaps } from "../../../core/math/grid.ts";
import { placeBubbles } from "../../../game/ui/hud/bubble_place.ts";
import { present } from "../../support/present.ts";

const WINDOW = { width: 1024, height: 640 };
const PANELS = [{ x: 12, y: 12, width: 240, height: 90 }, { x: 100, y: 520, width: 912, height: 108 }];

Deno.test("a bubble with room is centred just over its speaker", () => {
  const speaker = { x: 500, y: 300, width: 36, height: 36 };
  assertEquals(placeBubbles([{ speaker, width: 200, height: 50 }], PANELS, [], WINDOW), [
    { x: 418, y: 241, width: 200, height: 50 },
  ]);
});

Deno.test("three bubbles always fit in the window, clear of each other and of the panels", () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  const speaker = fc.record({
    x: between(-200, 1200),
    y: between(-200, 800),
    width: between(36, 36),
    height: between(36, 36),
  });
  const bubble = fc.record({ speaker, width: between(40, 256), height: between(30, 110) });
  fc.assert(
    fc.property(fc.array(bubble, { minLength: 3, maxLength: 3 }), fc.boolean(), (bubbles, isHuddle) => {
      const crowd = bubbles.map((one) => isHuddle ? { ...one, speaker: bubbles[0]!.speaker } : one);
      const areas = placeBubbles(crowd, PANELS, [], WINDOW).map((area) => present(area));
      areas.forEach((area, index) => {
        assert(area.x >= 0 && area.x + area.width <= WINDOW.width && area.y >= 0);
        assert(area.y + area.height <= WINDOW.height);
        assert(![...PANELS, ...areas.slice(0, index)].some((other) => overlaps(other, area)));
      });
    }),
    { seed: 5, numRuns: 500 },
  );
});
