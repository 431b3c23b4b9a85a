import { assert, assertEquals } from "@std/assert";
import { entry } from "../../../../core/math/table.ts";
import { cellAt, CELLS, columnOf } from "../../../../core/world/continent/layers.ts";
import { coinName } from "../../../../core/world/continent/names.ts";
import { carryRain } from "../../../../core/world/continent/stages/climate.ts";
import { drain } from "../../../../core/world/continent/stages/drainage.ts";
import { raiseLand } from "../../../../core/world/continent/stages/land.ts";
import { zoneDanger } from "../../../../core/world/continent/stages/perils.ts";
import { raiseRanges } from "../../../../core/world/continent/stages/ranges.ts";
import { Water } from "../../../../core/world/continent/world.ts";
import { content } from "../../../support/content.ts";

Deno.test("a range casts a rain shadow downwind", () => {
  const water = new Uint8Array(CELLS);
  const height = new Uint16Array(CELLS).map((_, cell) => Math.max(0, 1000 - 100 * Math.abs(columnOf(cell) - 128)));
  const [west, east] = [cellAt(110, 128), cellAt(146, 128)];
  const fromWest = carryRain({ water, height }, 1, 0);
  const fromEast = carryRain({ water, height }, -1, 0);
  assert(fromWest[east]! < fromWest[west]! / 2);
  assert(fromEast[west]! < fromEast[east]! / 2);
});

Deno.test("every cell of land and lake drains to the sea, and never uphill", () => {
  const sea = raiseLand(7);
  const { water, height, downstream, upward } = drain(7, sea, raiseRanges(7, sea));
  const drains = water.map((kind) => Number(kind === Water.Sea));
  for (const cell of upward) {
    if (height[downstream[cell]!]! <= height[cell]!) drains[cell] = drains[downstream[cell]!]!;
  }
  assert(water.includes(Water.Lake));
  assertEquals(drains.indexOf(0), -1);
});

Deno.test("danger rises by one per 50 world tiles from the start, far from a road, far from a town, and by biome", () => {
  const zone = (fromStart: number, road: number, town: number, biome: string) => {
    const remoteness = { road: new Float32Array(CELLS).fill(road), town: new Float32Array(CELLS).fill(town) };
    return zoneDanger(cellAt(1, 1), remoteness, () => entry(content.biomes, biome))[cellAt(1 + fromStart, 1)];
  };
  assertEquals(zone(48, 8, 16, "forest"), 0);
  assertEquals(zone(50, 8, 16, "grassland"), 1);
  assertEquals(zone(100, 8, 16, "grassland"), 2);
  assertEquals(zone(0, 9, 16, "grassland"), 1);
  assertEquals(zone(0, 8, 17, "grassland"), 1);
  assertEquals(zone(0, 9, 17, "marsh"), 3);
  assertEquals(zone(0, 0, 0, "badlands"), 2);
  assertEquals(zone(150, 9, 17, "mountain"), 4);
});

Deno.test("names stay unique when the words run out", () => {
  const taken = new Set<string>();
  const names = [0, 0, 0].map((hash) => coinName(hash, { forms: ["*wick"], words: ["Hare", "Coney"] }, taken));
  assertEquals(names, ["Harewick", "Coneywick", "Harewick 2"]);
});
