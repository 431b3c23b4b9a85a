import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { loadContent } from "../../../../content/mod.ts";
import { digest } from "../../../../core/math/digest.ts";
import { length } from "../../../../core/math/grid.ts";
import { parseSeed } from "../../../../core/math/seed.ts";
import { generateWorld } from "../../../../core/world/continent/generate.ts";
import { cellAt, CELLS, cellsWhere, cellUnder } from "../../../../core/world/continent/layers.ts";
import { UnfitContent } from "../../../../core/world/continent/unfit_content.ts";
import { Water } from "../../../../core/world/continent/world.ts";
import { content } from "../../../support/content.ts";
import { worldOf } from "../../../support/games.ts";

const worlds = ["1", "otter", "0xffffffffffffffff"].map((seed) => worldOf(seed));

function withPack(files: Record<string, unknown>) {
  const all = Object.entries({ "pack.json": { id: "trial", name: "Trial", version: "1.0.0" }, ...files });
  return loadContent([{ folder: "trial", files: all.map(([path, value]) => ({ path, text: JSON.stringify(value) })) }]);
}

Deno.test("a seed gives the same world again, and reports each hashed stage in order", () => {
  const reported: number[] = [];
  const again = generateWorld(parseSeed("1"), content, (_label, done) => reported.push(done));
  assertEquals(digest(again), digest(worlds[0]));
  assertEquals(reported, Object.keys(again.stageHashes).map((_, done) => done));
});

Deno.test("seeds differ over at least a tenth of the map's land and sea", () => {
  worlds.forEach((world, i) => {
    const other = worlds[(i + 1) % worlds.length]!;
    assert(cellsWhere((cell) => world.water[cell] !== other.water[cell]).length > CELLS / 10);
  });
});

Deno.test("every biome with a habitat grows, and ashland does not", () => {
  for (const { biome, biomeIds } of worlds) {
    assertEquals(biomeIds.filter((_, index) => !biome.includes(index)), ["ashland"]);
  }
});

Deno.test("the game starts in Millhaven, the only tier-1 town, a short walk from several sites", () => {
  for (const { settlements, sites, start } of worlds) {
    assertEquals(settlements.filter(({ tier }) => tier === 1).map(({ id }) => id), ["millhaven"]);
    assertEquals(length(settlements[0]!, start), 0);
    assert(sites.filter((site) => length(site, start) < 300).length >= 3);
  }
});

Deno.test("a town is named in its clade's manner and stands on its faction's land", () => {
  for (const { settlements, territory, factionIds } of worlds) {
    for (const { name, clade, faction, x, y } of settlements.slice(1)) {
      const { naming } = [...content.homelands.values()].find((homeland) => homeland.clade === clade)!;
      assert(naming.words.some((word) => name.startsWith(word)), `${name} of the ${clade}`);
      assertEquals(factionIds[territory[cellUnder(x, y)]! - 1], faction);
    }
  }
});

Deno.test("rivers have tributaries, and roads have junctions, loops, bridges and fords", () => {
  for (const { rivers, roads, crossings, settlements } of worlds) {
    assertEquals(new Set(rivers.map(({ mouth }) => mouth)), new Set(["sea", "lake", "river"]));
    assertEquals(new Set(crossings.map(({ kind }) => kind)), new Set(["bridge", "ford"]));
    const ends = new Set(roads.flatMap(({ points }) => [`${points.slice(0, 2)}`, `${points.slice(-2)}`]));
    assert(ends.size > settlements.length, "some roads end at junctions");
    assert(roads.length >= ends.size, "a network without a loop has fewer roads than ends");
  }
});

Deno.test("danger is the same across each chunk, and spans all five zones", () => {
  for (const { danger, water } of worlds) {
    assertEquals(cellsWhere((cell) => danger[cell] !== danger[cellAt(cell & 254, cell >> 8 & 254)]), []);
    const onLand = new Set(danger.filter((_, cell) => water[cell] === Water.None));
    assertEquals(onLand, new Set([0, 1, 2, 3, 4]));
  }
});

Deno.test("a pack adds a biome and renames the capital without moving the land", () => {
  const habitat = { height: [0.3, 0.5], moisture: [0.4, 0.45] };
  const modded = withPack({
    "biomes.json": [{ id: "orchard", name: "Orchard", colour: "#88aa44", travel: 1, habitat }],
    "capitals.json": [{ id: "hareholm", name: "Hareholm", clade: "leporidae", faction: "underwarren" }],
  });
  const world = generateWorld(parseSeed("1"), modded);
  assert(world.biome.includes(world.biomeIds.indexOf("orchard")));
  assertEquals([world.settlements[0]?.name, world.settlements[0]?.faction], ["Hareholm", "underwarren"]);
  assertEquals(world.stageHashes.streams, worlds[0]?.stageHashes.streams);
  assertNotEquals(world.stageHashes.biomes, worlds[0]?.stageHashes.biomes);
});

Deno.test("packs that leave no sea are refused in plain words", () => {
  const dry = withPack({ "biomes.json": [{ id: "sea", override: true, name: "Sea", colour: "#000000" }] });
  assertThrows(() => generateWorld(parseSeed("1"), dry), UnfitContent, "a sea biome");
});
