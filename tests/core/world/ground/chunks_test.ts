import { assert, assertEquals, assertNotStrictEquals, assertStrictEquals } from "@std/assert";
import * as fc from "fast-check";
import { digest } from "../../../../core/math/digest.ts";
import { around, type Point, type Rect, STEPS } from "../../../../core/math/grid.ts";
import { explore, findPath, type Terrain, WALL } from "../../../../core/math/path.ts";
import { shoreAt } from "../../../../core/world/continent/sample.ts";
import { Surface } from "../../../../core/world/tiles/chunk.ts";
import { Ground } from "../../../../core/world/ground/ground.ts";
import { isWater } from "../../../../core/world/tiles/passage.ts";
import { content } from "../../../support/content.ts";
import { worldOf } from "../../../support/games.ts";
import { plainOf, tilesIn, world } from "./lands.ts";

const places = [...world.settlements.slice(0, 6), ...world.sites.slice(0, 4), ...world.crossings.slice(0, 3)];

function hashAt(ground: Ground, { x, y }: Point): string {
  return digest(ground.chunk(x >> 6, y >> 6));
}

function terrainOf(bounds: Rect, canEnter: (x: number, y: number) => boolean): Terrain {
  return { bounds, cost: (x, y) => canEnter(x, y) ? 1 : WALL, diagonal: 1, cheapest: 1 };
}

Deno.test("chunks are the same in any order, and after another world has been walked", async () => {
  const first = new Ground(world, content);
  const expected = new Map(places.map((place) => [place, hashAt(first, place)]));
  const other = new Ground(worldOf("another"), content);
  for (const place of [...places, other.world.start]) hashAt(other, place);
  const order = fc.shuffledSubarray(places, { minLength: places.length });
  await fc.assert(
    fc.property(order, (shuffled) => {
      const ground = new Ground(world, content);
      for (const place of shuffled) assertEquals(hashAt(ground, place), expected.get(place));
    }),
    { seed: 1, numRuns: 4 },
  );
});

Deno.test("the chunk unused for longest is evicted, and comes back the same", () => {
  const ground = new Ground(world, content, undefined, { cacheSize: 2 });
  const [x, y] = [world.start.x >> 6, world.start.y >> 6];
  const kept = ground.chunk(x + 1, y);
  const evicted = ground.chunk(x, y);
  ground.chunk(x + 1, y);
  ground.chunk(x + 2, y);
  assertStrictEquals(ground.chunk(x + 1, y), kept);
  assertNotStrictEquals(ground.chunk(x, y), evicted);
  assertEquals(ground.chunk(x, y), evicted);
});

Deno.test("prewarming makes the nine chunks round a tile one by one, and none off the map", () => {
  for (const [x, y, chunks] of [[4000, 4000, 9], [0, 0, 4], [-500, 0, 0]] as const) {
    const ground = new Ground(world, content);
    const made = Array.from({ length: 12 }, () => ground.prewarm(x, y));
    assertEquals(made.filter(Boolean).length, chunks);
  }
});

Deno.test("off the map there is only deep water", () => {
  const ground = new Ground(world, content);
  for (const [x, y] of [[-1, 5], [5, -70], [8192, 100], [99999, 99999]] as const) {
    ground.setTile(x, y, Surface.Grass, "oak");
    assertEquals([ground.surfaceAt(x, y), ground.passageAt(x, y)], [Surface.DeepWater, "blocked"]);
    assertEquals(ground.spawnsIn(around({ x, y }, 3)), []);
  }
});

Deno.test("surfaces change no more often across a chunk's border than within a chunk", () => {
  const ground = new Ground(plainOf("badlands"), content);
  const changesAt = (column: number) =>
    tilesIn({ x: column, y: 3000, width: 1, height: 1500 })
      .filter(({ x, y }) => ground.surfaceAt(x - 1, y) !== ground.surfaceAt(x, y)).length;
  const within = changesAt(4096 + 32);
  assert(within > 0 && changesAt(4096) < 2 * within);
});

Deno.test("the sea is where the map's shore says it is", () => {
  const ground = new Ground(world, content);
  const { points } = world.rivers.find(({ mouth }) => mouth === "sea")!;
  const tiles = tilesIn(around({ x: Math.round(points.at(-2)!), y: Math.round(points.at(-1)!) }, 50));
  const offshore = tiles.filter(({ x, y }) => shoreAt(world, x + 0.5, y + 0.5) < -1.5);
  assert(offshore.length > 0 && offshore.length < tiles.length);
  assert(offshore.every(({ x, y }) => isWater(ground.surfaceAt(x, y))));
});

Deno.test("a forest is thick, yet no two trees touch, even where four chunks meet", () => {
  const ground = new Ground(plainOf("forest"), content);
  const area = around({ x: 4096, y: 4096 }, 40);
  const isOpen = (x: number, y: number) => ground.passageAt(x, y) !== "blocked";
  const trees = tilesIn(area).filter(({ x, y }) => !isOpen(x, y));
  assert(trees.length > area.width * area.height / 10);
  for (const { x, y } of trees) assert(!ground.isOpaque(x, y) && STEPS.every((step) => isOpen(x + step.x, y + step.y)));
});

Deno.test("peaks are crag, but a road through them is open", () => {
  const ground = new Ground(plainOf("peaks", { roads: [{ points: [4000, 4000, 4100, 4000], width: 3 }] }), content);
  assertEquals([ground.passageAt(4050, 4000), ground.passageAt(4050, 4010)], ["free", "blocked"]);
});

Deno.test("a road at any slant fords a stream and bridges a deep river, with no corner to cut", async () => {
  const laid = [Surface.Road, Surface.Ford, Surface.Bridge];
  await fc.assert(
    fc.property(fc.integer({ min: -40, max: 40 }), fc.integer({ min: 2, max: 14 }), (drift, riverWidth) => {
      const rivers = [{ points: [4096, 4000, 4096, 4200], widths: [riverWidth, riverWidth], mouth: "sea" as const }];
      const roads = [{ points: [4066.5, 4096.5 - drift, 4126.5, 4096.5 + drift], width: 1 }];
      const ground = new Ground(plainOf("forest", { rivers, roads }), content);
      const isRoad = (x: number, y: number) =>
        laid.includes(ground.surfaceAt(x, y)) && ground.passageAt(x, y) === "free";
      const terrain = terrainOf(around({ x: 4096, y: 4096 }, 45), isRoad);
      assert(findPath(terrain, { x: 4066, y: 4096 - drift }, { x: 4126, y: 4096 + drift }));
      const isDeep = riverWidth >= 6;
      assertEquals(ground.surfaceAt(4096, 4096), isDeep ? Surface.Bridge : Surface.Ford);
      assertEquals(ground.surfaceAt(4096, 4020), isDeep ? Surface.DeepWater : Surface.ShallowWater);
    }),
    { seed: 2, numRuns: 30 },
  );
});

Deno.test("every road of a continent can be walked over its crossings", () => {
  const ground = new Ground(world, content);
  assert(world.crossings.length > 0);
  for (const crossing of world.crossings) {
    const centre = { x: Math.floor(crossing.x), y: Math.floor(crossing.y) };
    const terrain = terrainOf(around(centre, 24), (x, y) => ground.passageAt(x, y) === "free");
    const reached = explore(terrain, centre, Infinity).tiles().map(({ x, y }) => ground.surfaceAt(x, y));
    assert([Surface.Bridge, Surface.Ford].includes(reached[0]!), `${centre.x},${centre.y}`);
    assert(reached.includes(Surface.Road) || reached.includes(Surface.Cobble), `${centre.x},${centre.y}`);
  }
});
