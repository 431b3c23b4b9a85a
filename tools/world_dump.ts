import { loadContent } from "../content/mod.ts";
import { countValues } from "../core/world/continent/checks/counts.ts";
import type { World } from "../core/world/continent/world.ts";
import { Ground } from "../core/world/ground/ground.ts";
import { packFlag, pathFlag, seedFlag } from "./cli/flags.ts";
import { table } from "./cli/table.ts";
import { runTask } from "./cli/task.ts";
import { mapPng } from "./world/map_png.ts";
import { timedWorld } from "./world/timed_world.ts";

function pairs(points: readonly number[]): number[][] {
  return Array.from({ length: points.length / 2 }, (_, i) => points.slice(2 * i, 2 * i + 2));
}

function describe(world: World, ms: number, biomes: Record<string, number>): string {
  const { seed, settlements, sites, regions, rivers, roads, crossings, start } = world;
  const bridges = crossings.filter(({ kind }) => kind === "bridge").length;
  return [
    `Seed ${seed}, made in ${ms} ms. The game starts at (${start.x}, ${start.y}).`,
    `${settlements.length} settlements, ${sites.length} sites, ${regions.length} regions, ${rivers.length} rivers, ` +
    `${roads.length} roads, ${bridges} bridges and ${crossings.length - bridges} fords.`,
    table([["Stage", "Hash"], ...Object.entries(world.stageHashes)]),
    table([["Biome", "World tiles"], ...Object.entries(biomes)]),
    table([
      ["Settlement", "Tier", "Clade", "Faction", "x", "y"],
      ...settlements.map(({ name, tier, clade, faction, x, y }) => [name, tier, clade, faction, x, y]),
    ]),
  ].join("\n\n");
}

await runTask({
  name: "world-dump",
  summary: "Generates the continent of a seed and describes it.",
  flags: { seed: seedFlag, png: pathFlag("FILE", "Write a developer's map"), pack: packFlag },
  run({ seed, png, pack }) {
    const content = loadContent(pack);
    const { world, ms } = timedWorld(seed, content);
    if (png) Deno.writeFileSync(png, mapPng(new Ground(world, content)));
    const cover = countValues(world.biome);
    const biomes = Object.fromEntries(world.biomeIds.flatMap((id, i) => cover[i] ? [[id, cover[i]]] : []));
    const { stageHashes, start, settlements, sites, regions, crossings } = world;
    const roads = world.roads.map((road) => ({ ...road, points: pairs(road.points) }));
    const rivers = world.rivers.map((river) => ({ ...river, points: pairs(river.points) }));
    return {
      json: { seed, ms, stageHashes, biomes, start, settlements, sites, regions, roads, rivers, crossings },
      text: describe(world, ms, biomes),
    };
  },
});
