import { assert, assertEquals } from "@std/assert";
import { distance, length, type Point } from "../../../../core/math/grid.ts";
import { lengthOf, segmentsOf } from "../../../../core/world/continent/lines.ts";
import { DEEP_RIVER_WIDTH } from "../../../../core/world/continent/world.ts";
import { Surface } from "../../../../core/world/tiles/chunk.ts";
import { Ground } from "../../../../core/world/ground/ground.ts";
import { findRoute, type Route } from "../../../../core/world/travel/route.ts";
import { along } from "../../../../core/world/travel/ways.ts";
import { content } from "../../../support/content.ts";
import { worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

/** The longest run of deep water on the line of a route, in tiles. */
function longestSwim(ground: Ground, { points }: Route): number {
  const marks = points.slice(1).flatMap((point, i) => along(points[i]!, point, 1))
    .map(({ x, y }) => ground.surfaceAt(Math.floor(x), Math.floor(y)) === Surface.DeepWater ? "~" : " ");
  return Math.max(...marks.join("").split(" ").map((run) => run.length));
}

for (const seed of ["otter", "1", "2"]) {
  Deno.test(`in world "${seed}", a route of short legs leads from the start to every settlement`, () => {
    const ground = new Ground(worldOf(seed), content);
    const { start, settlements } = ground.world;
    for (const { x, y, name } of settlements) {
      const { points, seconds } = present(findRoute(ground, start, { x, y }), `No route to ${name}.`);
      assertEquals([points[0], points.at(-1)], [start, { x, y }]);
      assert(points.slice(1).every((point, i) => distance(point, points[i]!) <= 8), name);
      // Nothing is quicker than a straight road over grassland, at 16 s a tile.
      assert(seconds >= Math.floor(15.9 * length(start, { x, y })), name);
    }
  });
}

Deno.test("a deep river is crossed by a bridge, even from one bank to the bank opposite", () => {
  const ground = new Ground(worldOf(), content, undefined, { cacheSize: 200 });
  const { rivers, crossings } = ground.world;
  const stretches = rivers.flatMap(segmentsOf).filter(({ x0: x, y0: y, width0 }) => {
    const toBridge = Math.min(...crossings.map((crossing) => length(crossing, { x, y })));
    return width0 >= DEEP_RIVER_WIDTH + 1 && toBridge > 64 && toBridge < 160;
  });
  const swims = stretches.filter((_, i) => i % Math.ceil(stretches.length / 12) === 0).flatMap((stretch) => {
    const { x0, y0, x1, y1, width0 } = stretch;
    const bank = (side: number): Point => {
      const aside = side * (width0 / 2 + 3) / lengthOf(stretch);
      return { x: Math.floor(x0 + (y1 - y0) * aside), y: Math.floor(y0 - (x1 - x0) * aside) };
    };
    const route = findRoute(ground, bank(1), bank(-1));
    return route ? [longestSwim(ground, route)] : [];
  });
  assert(swims.length >= 6);
  assertEquals(swims.filter((tiles) => tiles > 2), []);
});
