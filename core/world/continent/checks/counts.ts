import { MAP_SIZE } from "../../scale.ts";
import type { ContinentContent } from "../content.ts";
import { cellAt } from "../layers.ts";
import { Water, type World } from "../world.ts";

const FEWEST = { biomes: 12, settlements: 40, tiers: 5, "factions with land": 6, sites: 60, regions: 8 };

/** How many cells hold each value of a layer. */
export function countValues(layer: Uint8Array): Int32Array {
  const counts = new Int32Array(256);
  for (let cell = 0; cell < layer.length; cell++) counts[layer[cell]!]!++;
  return counts;
}

/** The continent has enough of everything, sea all round, and no two places of one name. */
export function* checkCounts(world: World, content: ContinentContent): Generator<string> {
  const cover = countValues(world.biome);
  const held = countValues(world.territory);
  const counts: Record<string, number> = {
    biomes: cover.filter((cells) => cells > 0).length,
    settlements: world.settlements.length,
    tiers: new Set(world.settlements.map(({ tier }) => tier)).size,
    "factions with land": held.slice(1).filter((cells) => cells > 0).length,
    sites: world.sites.length,
    regions: world.regions.length,
  };
  for (const [what, fewest] of Object.entries(FEWEST)) {
    if (counts[what]! < fewest) yield `There are ${counts[what]} ${what}, and there must be ${fewest}.`;
  }
  for (const { id, essential } of content.biomes.values()) {
    if (essential && !cover[world.biomeIds.indexOf(id)]) yield `The essential biome "${id}" is nowhere.`;
  }

  const last = MAP_SIZE - 1;
  const rim = Array.from(
    { length: MAP_SIZE },
    (_, i) => [cellAt(i, 0), cellAt(i, last), cellAt(0, i), cellAt(last, i)],
  );
  if (rim.flat().some((cell) => world.water[cell] !== Water.Sea)) yield "Land touches the edge of the map.";

  for (const field of ["id", "name"] as const) {
    const seen = new Set<string>();
    for (const place of [...world.settlements, ...world.sites]) {
      if (seen.has(place[field])) yield `Two places have the ${field} "${place[field]}".`;
      seen.add(place[field]);
    }
  }
}
