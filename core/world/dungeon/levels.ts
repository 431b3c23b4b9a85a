/** The level that each dungeon suits. */
import { sum } from "../../math/dice.ts";
import { length } from "../../math/grid.ts";
import { mixText, unit } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { DOORSTEP } from "../continent/stages/sites.ts";
import type { Site, World } from "../continent/world.ts";
import { WORLD_TILE, worldTileAt } from "../scale.ts";
import type { DungeonContent, DungeonLevelDef } from "./content.ts";

/** So many tiles from the start weigh as much as a danger zone. */
const TILES_PER_ZONE = 1200;
/** The most that chance adds, in danger zones. */
const WHIM = 0.7;

function menaceOf(world: World, site: Site): number {
  const away = length(site, world.settlements[0] ?? world.start);
  if (away <= DOORSTEP.within + WORLD_TILE) return away / TILES_PER_ZONE - 1;
  const whim = WHIM * unit(mixText(streamKey(world.seed, "dungeon.levels"), site.id));
  return world.danger[worldTileAt(site.x, site.y)]! + away / TILES_PER_ZONE + whim;
}

const RANKS = new WeakMap<World, ReadonlyMap<string, number>>();

/** The place of each site in order of menace, by id. */
function ranksIn(world: World): ReadonlyMap<string, number> {
  const ranks = RANKS.get(world) ?? new Map(
    world.sites.map((site) => ({ id: site.id, menace: menaceOf(world, site) })).sort((a, b) => a.menace - b.menace)
      .map(({ id }, rank) => [id, rank]),
  );
  RANKS.set(world, ranks);
  return ranks;
}

function levelsOf(content: DungeonContent): DungeonLevelDef[] {
  return [...content.dungeon_levels.values()].sort((a, b) => a.level - b.level);
}

/** The sites are ranked by menace and the levels dealt out along them, so that every world has dungeons for each. */
export function levelOfSite(world: World, content: DungeonContent, site: Site): DungeonLevelDef | undefined {
  const rank = ranksIn(world).get(site.id) ?? 0;
  const levels = levelsOf(content);
  let left = (rank + 0.5) / world.sites.length * sum(levels.map(({ share }) => share));
  return levels.find(({ share }) => (left -= share) < 0);
}

/** A site's `Dungeon.suitedLevel`, without the cost of planning its floors. */
export function suitedLevelOf(world: World, content: DungeonContent, site: Site): number {
  return levelOfSite(world, content, site)?.level ?? 1;
}

/** A cellar suits the lowest level in the tamest country, and one more for each danger zone. */
export function levelOfCellar(content: DungeonContent, dangerZone: number): DungeonLevelDef | undefined {
  return levelsOf(content).slice(0, dangerZone + 1).at(-1);
}
