/** Journeys across the map. */
import { contains, length, type Point, samePoint } from "../../math/grid.ts";
import { findPath, type Terrain, WALL } from "../../math/path.ts";
import type { Ground } from "../ground/ground.ts";
import { MAP_SIZE, worldTileAt } from "../scale.ts";
import { ROAD_FACTOR, slowness, travelSeconds } from "./pace.ts";
import { along, middleOf, type RoadPoint, Way, type Ways, waysOf, worldTileOf } from "./ways.ts";

/** The longest stretch walked without a look round. A foe is seen before the party can blunder into it. */
const LEG_TILES = 8;
/** Two points of a road further apart than this along it are on different bends, and the route cuts across. */
const SAME_STRETCH_POINTS = 24;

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
  const tile = worldTileAt(to.x, to.y);
  return travelSeconds(length(from, to), ground.biomeOfWorldTile(tile), waysOf(ground.world).kinds[tile] === Way.Road);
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

/** The quickest way between two tiles, by road and across country. */
export function findRoute(ground: Ground, from: Point, to: Point): Route | undefined {
  const terrain = travelTerrain(ground);
  const [first, last] = [worldTileOf(from), worldTileOf(to)];
  if (!contains(terrain.bounds, last.x, last.y)) return undefined;
  const biome = ground.biomeOfWorldTile(worldTileAt(to.x, to.y));
  if (biome.travel === undefined && terrain.cost(last.x, last.y) === WALL) return undefined;
  // A river's bank is a place to go to, though not through.
  const cost = (x: number, y: number) => x === last.x && y === last.y ? slowness(biome, false) : terrain.cost(x, y);
  const tiles = findPath({ ...terrain, cost }, first, last);
  if (!tiles) return undefined;

  const points = [{ x: from.x, y: from.y }];
  let seconds = 0;
  for (const corner of [...lineThrough(waysOf(ground.world), [first, ...tiles]), to]) {
    for (const { x, y } of along(points.at(-1)!, corner, LEG_TILES)) {
      const next = { x: Math.floor(x), y: Math.floor(y) };
      if (samePoint(next, points.at(-1)!)) continue;
      seconds += legSeconds(ground, points.at(-1)!, next);
      points.push(next);
    }
  }
  return { points, seconds };
}
