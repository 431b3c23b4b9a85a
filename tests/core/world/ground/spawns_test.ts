import { assert, assertEquals } from "@std/assert";
import { around, distance, tilesOf } from "../../../../core/math/grid.ts";
import { explore, WALL } from "../../../../core/math/path.ts";
import { Ground } from "../../../../core/world/ground/ground.ts";
import { content } from "../../../support/content.ts";
import { plainOf, world } from "./lands.ts";

Deno.test("hostiles have ids of their own and room for a large body, and keep 30 tiles from a town", () => {
  const ground = new Ground(world, content, undefined, { cacheSize: 500 });
  const spawns = ground.spawnsIn(around(world.start, 600));
  assertEquals(new Set(spawns.map(({ id }) => id)).size, spawns.length);
  assert(spawns.length > 10);
  for (const spawn of spawns) {
    assert(tilesOf({ ...spawn, span: 2 }).every(({ x, y }) => ground.passageAt(x, y) === "free"), spawn.id);
    assert(world.settlements.every((town) => distance(town, spawn) >= town.radius + 30), spawn.id);
  }
});

Deno.test("the danger zone picks who lurks and how many, and the first that a table names leads", () => {
  const [weakling, leader, follower] = content.npc_templates.keys();
  const few = { templates: [weakling!], size: [1, 2] } as const;
  const many = { templates: [leader!, follower!], size: [3, 3] } as const;
  const table = {
    id: "own",
    where: "wild",
    biomes: [],
    sites: [],
    weight: 1,
    zones: [few, few, few, many, many],
  } as const;
  const rules = { ...content, spawn_tables: new Map([[table.id, table]]) };
  function groupsIn(zone: number) {
    const layer = (value: number) => new Uint8Array(world.danger.length).fill(value);
    const ground = new Ground(plainOf("grassland", { danger: layer(zone), encounters: layer(255) }), rules);
    return [...Map.groupBy(ground.spawnsIn(around({ x: 4000, y: 4000 }, 300)), ({ group }) => group).values()];
  }
  const safe = groupsIn(0);
  assertEquals(new Set(safe.flat().map(({ template }) => template)), new Set([weakling]));
  assertEquals(new Set(safe.map((group) => group.length)), new Set([1, 2]));
  assert(safe.filter((group) => group.length === 1).length > safe.length / 2);
  assertEquals(groupsIn(3).find(({ length }) => length === 3)?.map(({ template }) => template), [
    leader,
    follower,
    follower,
  ]);
});

Deno.test("every site's set piece leaves its point free, with a way out and a way to its guards", () => {
  for (const piece of content.set_pieces.values()) {
    for (const kind of piece.sites) {
      // On the corner of a chunk, so that the piece is drawn in four parts.
      const site = { id: piece.id, kind, name: "", x: 4098, y: 4098 };
      const only = { ...content, set_pieces: new Map([[piece.id, piece]]) };
      const ground = new Ground(plainOf("rainforest", { sites: [site] }), only);
      const cost = (x: number, y: number) => ground.passageAt(x, y) === "blocked" ? WALL : 1;
      const reach = explore({ bounds: around(site, 20), cost, diagonal: 1, cheapest: 1 }, site, Infinity);
      const guards = ground.spawnsIn(around(site, 20));
      assertEquals(ground.passageAt(site.x, site.y), "free", piece.id);
      assert(reach.tiles().some((tile) => distance(tile, site) === 20), piece.id);
      assert(guards.length > 0 && guards.every((guard) => reach.costTo(guard) < Infinity), piece.id);
    }
  }
});
