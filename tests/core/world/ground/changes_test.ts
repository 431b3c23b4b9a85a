import { assert, assertEquals } from "@std/assert";
import { around } from "../../../../core/math/grid.ts";
import { Surface } from "../../../../core/world/tiles/chunk.ts";
import { Ground } from "../../../../core/world/ground/ground.ts";
import { worldTileAt } from "../../../../core/world/scale.ts";
import { content } from "../../../support/content.ts";
import { plainOf, throughSave, tilesIn, without, world } from "./lands.ts";

const forest = plainOf("forest");
/** The middle of a world tile in the corner of a chunk, so that its ash falls in the chunks beside it too. */
const HEARTH = { x: 4112, y: 4112 };
const nearby = tilesIn(around(HEARTH, 40));

Deno.test("a chopped tree stays a stump after eviction, a save and a load", () => {
  const ground = new Ground(forest, content, undefined, { cacheSize: 1 });
  const { x, y } = nearby.find(({ x, y }) => ground.fixtureAt(x, y)?.id === "oak")!;
  ground.setTile(x, y, ground.surfaceAt(x, y), ground.fixtureAt(x, y)?.work?.leaves);
  assertEquals(ground.passageAt(x, y), "slow");
  ground.surfaceAt(100, 100);
  assertEquals(ground.fixtureAt(x, y)?.id, "stump");
  assertEquals(new Ground(forest, content, throughSave(ground.changes)).fixtureAt(x, y)?.id, "stump");
});

Deno.test("a tile changed twice is noted once, and fits other land and another order of fixtures", () => {
  const ground = new Ground(forest, content);
  ground.setTile(4100, 4101, Surface.Dirt, "barrel");
  ground.setTile(4101, 4100, Surface.Sand, undefined);
  ground.setTile(4100, 4101, Surface.Cobble, "well");
  assertEquals(ground.changes.tiles["64,64"]?.length, 10);
  const reordered = { ...content, fixtures: new Map([...content.fixtures].reverse()) };
  const loaded = new Ground(plainOf("peaks"), reordered, throughSave(ground.changes));
  assertEquals([loaded.surfaceAt(4100, 4101), loaded.fixtureAt(4100, 4101)?.id], [Surface.Cobble, "well"]);
  assertEquals([loaded.surfaceAt(4101, 4100), loaded.fixtureAt(4101, 4100)], [Surface.Sand, undefined]);
});

Deno.test("burnt land is ash and dead trees within a ragged border, at once and after a load", () => {
  const ground = new Ground(forest, content);
  const ashOf = (of: Ground) => nearby.filter(({ x, y }) => of.surfaceAt(x, y) === Surface.Ash);
  assertEquals(ashOf(ground), []);
  ground.setBiome(worldTileAt(HEARTH.x, HEARTH.y), "ashland");
  const ash = ashOf(ground);
  assert(ash.length > 500 && ash.some(({ x, y }) => x < 4096 || y < 4096));
  const looks = ash.map(({ x, y }) => ground.fixtureAt(x, y)?.look);
  assert(looks.includes("dead_tree") && !looks.includes("broadleaf"));
  assertEquals(ground.biomeAt(HEARTH.x, HEARTH.y).id, "ashland");
  assertEquals(ashOf(new Ground(forest, content, throughSave(ground.changes))), ash);
});

Deno.test("a fire moves no spawn", () => {
  const ground = new Ground(world, content);
  for (const site of world.sites.slice(0, 8)) {
    const area = around(site, 90);
    const before = ground.spawnsIn(area);
    for (const { x, y } of tilesIn(around({ x: site.x >> 5, y: site.y >> 5 }, 4))) {
      ground.setBiome(y * 256 + x, "ashland");
    }
    assertEquals(ground.spawnsIn(area), before);
  }
});

Deno.test("ids that no pack defines any more fall back to what is left", () => {
  const ground = new Ground(forest, content);
  ground.setTile(4100, 4100, Surface.Dirt, "well");
  ground.setBiome(worldTileAt(HEARTH.x, HEARTH.y), "ashland");
  const poorer = {
    ...content,
    fixtures: without(content.fixtures, "well"),
    biomes: without(content.biomes, "ashland"),
  };
  const loaded = new Ground(forest, poorer, throughSave(ground.changes));
  assertEquals([loaded.surfaceAt(4100, 4100), loaded.fixtureAt(4100, 4100)], [Surface.Dirt, undefined]);
  assertEquals(loaded.biomeAt(HEARTH.x, HEARTH.y).id, "forest");
  assertEquals(new Ground(plainOf("mushroom_fields"), content).biomeAt(HEARTH.x, HEARTH.y).travel, 1);
});
