/** Journeys across the map. */
import { contains, distance, length, nearestTile, type Point, samePoint } from "../../math/grid.ts";
import { findPath, type Terrain, WALL } from "../../math/path.ts";
import type { Ground } from "../ground/ground.ts";
import { MAP_SIZE, WORLD_SPAN, worldTileAt } from "../scale.ts";
import { partedByRiver } from "./banks.ts";
import { ROAD_FACTOR, slowness, travelSeconds } from "./pace.ts";
import { along, isOnRoad, middleOf, type RoadPoint, Way, type Ways, waysOf, worldTileOf } from "./ways.ts";

/** The longest stretch walked without a look round. A foe is seen before the party can blunder into it. */
const LEG_TILES = 8;
/** Two points of a road further apart than this along it are on different bends, and the route cuts across. */
const SAME_STRETCH_POINTS = 24;
/** How far either end of a journey looks for a world tile that can be travelled through. */
const JOIN_WORLD_TILES = 2;

export interface Route {
  /** Whole tiles a short leg apart, from the start to the end. */
  readonly points: readonly Point[];
  readonly seconds: number;
}

/** The map as a traveller finds it. A deep river is crossed only where there is a road. */
export function travelTerrain(ground: Ground): Terrain {
  const { kinds } = waysOf(ground.world);
  return {
    bounds: { x: 0, y: 0, width: MAP_SIZE, height: MAP_SIZE },
    diagonal: Math.SQRT2,
    cheapest: ROAD_FACTOR,
    cost(x, y) {
      const index = y * MAP_SIZE + x;
      const biome = ground.biomeOfWorldTile(index);
      if (kinds[index] === Way.Road) return slowness(biome, true);
      return kinds[index] === Way.DeepRiver || biome.travel === undefined ? WALL : slowness(biome, false);
    },
  };
}

export function legSeconds(ground: Ground, from: Point, to: Point): number {
  return travelSeconds(length(from, to), ground.biomeOfWorldTile(worldTileAt(to.x, to.y)), isOnRoad(ground.world, to));
}

/** The bends of the road between two of its points, and then the second. */
function followRoad(from: RoadPoint | undefined, to: RoadPoint): readonly Point[] {
  if (from?.road !== to.road || Math.abs(from.index - to.index) > SAME_STRETCH_POINTS) return [to];
  return from.index < to.index
    ? to.road.slice(from.index + 1, to.index + 1)
    : to.road.slice(to.index, from.index).reverse();
}

/** A line through a run of world tiles: on the road where there is one, and with its corners eased elsewhere. */
function lineThrough({ roadPoints }: Ways, tiles: readonly Point[]): Point[] {
  const roadPointOf = (tile: Point) => roadPoints.get(tile.y * MAP_SIZE + tile.x);
  return tiles.slice(1, -1).flatMap((tile, i) => {
    const [before, after] = [tiles[i]!, tiles[i + 2]!];
    const onRoad = roadPointOf(tile);
    if (onRoad) return followRoad(i > 0 ? roadPointOf(before) : undefined, onRoad);
    return [middleOf({ x: (before.x + 2 * tile.x + after.x) / 4, y: (before.y + 2 * tile.y + after.y) / 4 })];
  });
}

/** Where a route passes through a world tile. */
function waypointOf({ roadPoints }: Ways, tile: Point): Point {
  return roadPoints.get(tile.y * MAP_SIZE + tile.x) ?? middleOf(tile);
}

/** The points at which the way between two tiles turns. */
function cornersBetween(ground: Ground, from: Point, to: Point): Point[] | undefined {
  const { world } = ground;
  if (distance(worldTileOf(from), worldTileOf(to)) <= 1 && !partedByRiver(world, from, to)) return [];
  const ways = waysOf(world);
  const terrain = travelTerrain(ground);
  // A river's bank is a place to go to, though not through, so each end joins the map on its own side of the water.
  const [first, last] = [from, to].map((end) =>
    nearestTile(worldTileOf(end), JOIN_WORLD_TILES, (tile) => {
      const passable = contains(terrain.bounds, tile.x, tile.y) && terrain.cost(tile.x, tile.y) !== WALL;
      return passable && !partedByRiver(world, end, waypointOf(ways, tile));
    })
  );
  const tiles = first && last && findPath(terrain, first, last);
  if (!tiles) return undefined;
  const corners = lineThrough(ways, [first, ...tiles]);
  if (partedByRiver(world, from, corners[0] ?? to)) corners.unshift(waypointOf(ways, first));
  if (partedByRiver(world, corners.at(-1) ?? from, to)) corners.push(waypointOf(ways, last));
  return corners;
}

function isDestination(ground: Ground, { x, y }: Point): boolean {
  if (!contains({ x: 0, y: 0, width: WORLD_SPAN, height: WORLD_SPAN }, x, y)) return false;
  const tile = worldTileAt(x, y);
  return ground.biomeOfWorldTile(tile).travel !== undefined || waysOf(ground.world).kinds[tile] === Way.Road;
}

/** The quickest way between two tiles, by road and across country. */
export function findRoute(ground: Ground, from: Point, to: Point): Route | undefined {
  const corners = isDestination(ground, to) ? cornersBetween(ground, from, to) : undefined;
  if (!corners) return undefined;
  const points = [{ x: from.x, y: from.y }];
  let seconds = 0;
  for (const corner of [...corners, to]) {
    for (const { x, y } of along(points.at(-1)!, corner, LEG_TILES)) {
      const next = { x: Math.floor(x), y: Math.floor(y) };
      if (samePoint(next, points.at(-1)!)) continue;
      seconds += legSeconds(ground, points.at(-1)!, next);
      points.push(next);
    }
  }
  return { points, seconds };
}
