import type { BiomeDef } from "../continent/content.ts";
import type { Settlement, World } from "../continent/world.ts";
import type { TownPlan } from "../town/plan.ts";
import { planTown } from "../town/plan_town.ts";
import type { GroundChanges } from "./changes.ts";
import { Surface } from "../tiles/chunk.ts";
import type { GroundContent, TerrainDef } from "../tiles/content.ts";
import { type FixtureCodes, fixtureCodes } from "../tiles/fixture_codes.ts";

/** Everything that a chunk is made from. */
export interface Land {
  readonly world: World;
  readonly content: GroundContent;
  readonly codes: FixtureCodes;
  /** What the seed made of a world tile, whatever has happened to it since. */
  readonly firstBiomeOf: (worldTile: number) => BiomeDef;
  /** What a world tile is now. */
  readonly biomeOf: (worldTile: number) => BiomeDef;
  readonly terrainOf: (biome: BiomeDef) => TerrainDef;
  /** A town's frozen plan, or else the generator's. */
  readonly planOf: (settlement: Settlement) => TownPlan;
}

/** For a biome that has no terrain of its own. */
const OPEN_COUNTRY: TerrainDef = {
  id: "",
  surface: Surface.Grass,
  patches: [],
  steep: Surface.Rock,
  beach: Surface.Sand,
  cleared: Surface.Grass,
  planted: {},
};

export function landOf(world: World, content: GroundContent, changes: GroundChanges): Land {
  // A save may name a biome that no pack defines any more. The easiest going stands in for it.
  const easiest = [...content.biomes.values()].reduce((a, b) =>
    (b.travel ?? Infinity) < (a.travel ?? Infinity) ? b : a
  );
  const firstBiomes = world.biomeIds.map((id) => content.biomes.get(id) ?? easiest);
  const plans = new Map<string, TownPlan>();
  const land: Land = {
    world,
    content,
    codes: fixtureCodes(content),
    firstBiomeOf: (worldTile) => firstBiomes[world.biome[worldTile] ?? 0] ?? easiest,
    biomeOf(worldTile) {
      const changed = changes.biomes[worldTile];
      return (changed === undefined ? undefined : content.biomes.get(changed)) ?? land.firstBiomeOf(worldTile);
    },
    terrainOf: (biome) => content.terrains.get(biome.id) ?? OPEN_COUNTRY,
    planOf(settlement) {
      if (Object.hasOwn(changes.towns, settlement.id)) return changes.towns[settlement.id]!;
      const plan = plans.get(settlement.id) ?? planTown(land, settlement);
      plans.set(settlement.id, plan);
      return plan;
    },
  };
  return land;
}
