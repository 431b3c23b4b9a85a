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

function levelsOf(content: DungeonContent): DungeonLevelDef[] {
  return [...content.dungeon_levels.values()].sort((a, b) => a.level - b.level);
}

/** The sites are ranked by menace and the levels dealt out along them, so that every world has dungeons for each. */
export function levelOfSite(world: World, content: DungeonContent, site: Site): DungeonLevelDef | undefined {
  const menace = menaceOf(world, site);
  const rank = world.sites.filter((other) => menaceOf(world, other) < menace).length;
  const levels = levelsOf(content);
  let left = (rank + 0.5) / world.sites.length * sum(levels.map(({ share }) => share));
  return levels.find(({ share }) => (left -= share) < 0);
}

/** A cellar suits the lowest level in the tamest country, and one more for each danger zone. */
export function levelOfCellar(content: DungeonContent, dangerZone: number): DungeonLevelDef | undefined {
  return levelsOf(content).slice(0, dangerZone + 1).at(-1);
}
