import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { distancesTo } from "../../../../core/world/continent/distances.ts";
import { CELLS, cellsApart, cellsWhere, centreOf } from "../../../../core/world/continent/layers.ts";
import { gapTo, riversNear, roadsNear, segmentsOf } from "../../../../core/world/continent/lines.ts";
import { biomeTileAt, heightAt, shoreAt } from "../../../../core/world/continent/sample.ts";
import { Water } from "../../../../core/world/continent/world.ts";
import { worldOf } from "../../../support/games.ts";

const world = worldOf("3");
const offset = fc.double({ min: -40, max: 40, noNaN: true });

/** Points within 40 tiles of one of `centres`. */
function near(centres: readonly { x: number; y: number }[]) {
  return fc.tuple(fc.nat(centres.length - 1), offset, offset)
    .map(([i, dx, dy]) => ({ x: centres[i]!.x + dx, y: centres[i]!.y + dy }));
}

const coast = near(cellsWhere((cell) => !world.water[cell] !== !world.water[cell + 1]).map(centreOf));

Deno.test("off the map there is only sea", () => {
  for (const [x, y] of [[-1, -1], [-1e7, 4000], [4000, 8192], [1e9, 1e9]] as const) {
    assert(shoreAt(world, x, y) < 0);
    assertEquals(heightAt(world, x, y), 0);
    assertEquals(world.water[biomeTileAt(world, x, y)], Water.Sea);
  }
});

Deno.test("a dry point always shows a land biome", async () => {
  const showsLand = fc.property(
    coast,
    ({ x, y }) => shoreAt(world, x, y) < 0 || world.water[biomeTileAt(world, x, y)] === Water.None,
  );
  await fc.assert(showsLand, { seed: 1, numRuns: 5000 });
});

Deno.test("the shore can be sampled every four tiles and interpolated", async () => {
  const isSmooth = fc.property(
    coast,
    ({ x, y }) => Math.abs((shoreAt(world, x - 2, y) + shoreAt(world, x + 2, y)) / 2 - shoreAt(world, x, y)) < 1,
  );
  await fc.assert(isSmooth, { seed: 2, numRuns: 2000 });
});

Deno.test("the index finds every piece of river and road that covers a point", async () => {
  for (const [lines, search] of [[world.rivers, riversNear], [world.roads, roadsNear]] as const) {
    const all = lines.flatMap(segmentsOf);
    const findsAll = fc.property(near(all.map(({ x1, y1 }) => ({ x: x1, y: y1 }))), ({ x, y }) => {
      const found = new Set(
        search(world, { x: x - 20, y: y - 20, width: 40, height: 40 }).map((s) => `${s.line} ${s.along}`),
      );
      return all.every((segment) => gapTo([segment], x, y) > 20 || found.has(`${segment.line} ${segment.along}`));
    });
    await fc.assert(findsAll, { seed: 3, numRuns: 60 });
  }
});

Deno.test("distances are straight lines to the nearest source", async () => {
  const cell = fc.nat(CELLS - 1);
  const isExact = fc.property(fc.array(cell, { minLength: 1, maxLength: 30 }), fc.array(cell), (sources, probes) => {
    const far = distancesTo(sources);
    for (const probe of probes) {
      assertAlmostEquals(far[probe]!, Math.min(...sources.map((source) => cellsApart(source, probe))), 1e-3);
    }
  });
  await fc.assert(isExact, { seed: 4, numRuns: 40 });
});
