import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { digest } from "../../../../core/math/digest.ts";
import { around, overlaps, type Point } from "../../../../core/math/grid.ts";
import { explore, TAKEN, WALL } from "../../../../core/math/path.ts";
import type { Settlement } from "../../../../core/world/continent/world.ts";
import { Surface } from "../../../../core/world/tiles/chunk.ts";
import { FRONTS } from "../../../../core/world/tiles/drawing.ts";
import { Ground } from "../../../../core/world/ground/ground.ts";
import { unreachableDoors, walkTown } from "../../../../core/world/town/doors.ts";
import { content } from "../../../support/content.ts";
import { plainOf, throughSave, tilesIn, world } from "../ground/lands.ts";

/** Every door, post and tile of floor can be walked to, and nobody stands in a doorway or in the way. */
function assertLivable(ground: Ground, town: Settlement): void {
  const { buildings, folk } = ground.planOf(town);
  const reach = walkTown(ground, town, town);
  const floors = buildings.flatMap(tilesIn).filter(({ x, y }) => ground.passageAt(x, y) !== "blocked");
  assertEquals(unreachableDoors(ground, town, town), [], town.id);
  assertEquals(folk.filter((post) => reach.costTo(post) === Infinity), [], town.id);
  const isPost = (x: number, y: number) => folk.some((post) => post.x === x && post.y === y);
  const cost = (x: number, y: number) => ground.passageAt(x, y) === "blocked" ? WALL : isPost(x, y) ? TAKEN : 1;
  const crowded = explore({ bounds: ground.planOf(town), cost, diagonal: 1, cheapest: 1 }, town, Infinity);
  assertEquals(floors.filter((tile) => !isPost(tile.x, tile.y) && crowded.costTo(tile) === Infinity), [], town.id);
  assertEquals(folk.filter(({ x, y }) => ground.isOpaque(x, y) || ground.passageAt(x, y) !== "free"), [], town.id);
  assert(buildings.every((a) => buildings.every((b) => a === b || !overlaps(a, b))), town.id);
}

Deno.test("under each turn, Millhaven meets its river and can be walked from end to end", () => {
  for (let turn = 0; turn < 4; turn++) {
    const town = { ...world.settlements[0]!, x: 4112, y: 4112, turn };
    const toRiver = FRONTS[(turn + 3) % 4]!;
    const at = (out: number, along: number): Point => ({
      x: town.x + toRiver.x * out - toRiver.y * along,
      y: town.y + toRiver.y * out + toRiver.x * along,
    });
    const points = [at(32, -60), at(32, 60)].flatMap(({ x, y }) => [x, y]);
    const rivers = [{ points, widths: [10, 10], mouth: "sea" as const }];
    const ground = new Ground(plainOf("forest", { settlements: [town], rivers }), content);
    assertLivable(ground, town);
    assertEquals(ground.surfaceAt(at(32, 0).x, at(32, 0).y), Surface.Bridge);
    assertEquals(ground.surfaceAt(at(32, 5).x, at(32, 5).y), Surface.DeepWater);
    const highStreets = [{ x: 4064, y: 4110, width: 96, height: 4 }, { x: 4110, y: 4064, width: 4, height: 96 }];
    assert(highStreets.flatMap(tilesIn).every(({ x, y }) => ground.passageAt(x, y) === "free"));
  }
});

Deno.test("every town of a continent is livable, with a well or statue, and an inn unless it is a hamlet", () => {
  const ground = new Ground(world, content);
  for (const town of world.settlements) {
    assertLivable(ground, town);
    const { buildings, fixtureIds } = ground.planOf(town);
    assert(buildings.length >= 3 && (fixtureIds.includes("well") || fixtureIds.includes("statue")), town.id);
    assertEquals(buildings.some(({ purpose }) => purpose === "inn"), town.tier < 5, town.id);
    const door = buildings[0]!.doors[0]!;
    assertEquals([ground.buildingAt(door.x, door.y), ground.settlementAt(door.x, door.y)], [buildings[0], town]);
  }
});

Deno.test("a town builds round a deep river that runs past its square", () => {
  const town = { ...world.settlements[1]!, x: 4112, y: 4112, tier: 2, radius: 40 };
  const rivers = [{ points: [4090, 4000, 4150, 4220], widths: [9, 9], mouth: "sea" as const }];
  const roads = [{ points: [4000, 4100, 4112, 4112, 4220, 4100], width: 4 }];
  const ground = new Ground(plainOf("marsh", { settlements: [town], rivers, roads }), content);
  const unsettled = new Ground(plainOf("grassland", { rivers, roads }), content);
  assertLivable(ground, town);
  for (const { x, y } of tilesIn(around(town, 50))) {
    const before = unsettled.surfaceAt(x, y);
    if (before === Surface.DeepWater || before === Surface.Bridge) assertEquals(ground.surfaceAt(x, y), before);
    if (before === Surface.Road) assertEquals(ground.passageAt(x, y), "free");
  }
});

Deno.test("a door that has been walled in is reported", () => {
  const ground = new Ground(world, content);
  const town = world.settlements[0]!;
  const door = ground.planOf(town).buildings.find(({ doors }) => doors.length === 1)!.doors[0]!;
  for (const way of FRONTS) ground.setTile(door.x + way.x, door.y + way.y, Surface.Dirt, "boulder");
  assertEquals(unreachableDoors(ground, town, world.start), [door]);
});

Deno.test("a frozen town outlives the content that built it", () => {
  const bare = { ...content, buildings: new Map(), towns: new Map(), town_styles: new Map() };
  for (const town of world.settlements.slice(0, 2)) {
    const sight = (ground: Ground) => digest(ground.chunk(town.x >> 6, town.y >> 6));
    const ground = new Ground(world, content);
    const before = sight(ground);
    ground.freezeTown(town.id);
    assertNotEquals(sight(new Ground(world, bare)), before);
    assertEquals(sight(new Ground(world, bare, throughSave(ground.changes))), before);
  }
});
