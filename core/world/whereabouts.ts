import { contains, length, type Point } from "../math/grid.ts";
import type { Settlement, World } from "./continent/world.ts";
import type { Ground } from "./ground/ground.ts";
import { MACRO_CELL, MAP_SIZE, WORLD_TILE, worldTileAt } from "./scale.ts";
import { onMap } from "./underground.ts";

/** Within this many tiles, a town gives its name to the country round it. */
const NEAR_TILES = 5 * WORLD_TILE;

/** Where a tile is, in words. */
export interface Whereabouts {
  /** Such as "Millhaven", "Near Millhaven" or the name of a region. */
  readonly name: string;
  /** The building, or else the biome. */
  readonly spot: string;
  readonly dangerZone: number;
  /** The name of the faction that rules here. */
  readonly ruler?: string;
}

export function nearestSettlement(world: World, point: Point): Settlement {
  const at = onMap(world, point);
  return world.settlements.reduce((best, town) => length(town, at) < length(best, at) ? town : best);
}

function regionName({ regions, macroRegion }: World, { x, y }: Point): string {
  const cell = (tiles: number) => Math.floor(tiles / (WORLD_TILE * MACRO_CELL));
  return regions[macroRegion[cell(y) * MAP_SIZE / MACRO_CELL + cell(x)]!]!.name;
}

export function whereabouts(ground: Ground, point: Point): Whereabouts {
  const { world, content } = ground;
  const below = ground.floorAt(point.x, point.y);
  if (below) {
    const { dungeon: { name, floors, mouth, dangerZone }, floor: { level, rooms } } = below;
    const room = rooms.find((room) => room.name && contains(room, point.x, point.y))?.name;
    const depth = floors.length > 1 ? `Floor ${level}` : "Under ground";
    return { ...whereabouts(ground, mouth), name, spot: room ? `${depth} · ${room}` : depth, dangerZone };
  }
  const tile = worldTileAt(point.x, point.y);
  const inside = ground.settlementAt(point.x, point.y);
  const nearest = nearestSettlement(world, point);
  const outside = length(nearest, point) <= NEAR_TILES ? `Near ${nearest.name}` : regionName(world, point);
  return {
    name: inside?.name ?? outside,
    spot: ground.buildingAt(point.x, point.y)?.name ?? (inside ? "Streets" : ground.biomeAt(point.x, point.y).name),
    dangerZone: world.danger[tile]!,
    ruler: content.factions.get(world.factionIds[world.territory[tile]! - 1] ?? "")?.name,
  };
}
