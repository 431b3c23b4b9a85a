/** The roads and deep rivers of a world, by world tile. */
import { length, type Point } from "../../math/grid.ts";
import { lerp } from "../../math/scalar.ts";
import { segmentsOf } from "../continent/lines.ts";
import { DEEP_RIVER_WIDTH, type World } from "../continent/world.ts";
import { MAP_SIZE, WORLD_TILE, worldTileAt } from "../scale.ts";

export enum Way {
  Open,
  DeepRiver,
  Road,
}

/** A point of a road, and where it comes along that road. */
export interface RoadPoint extends Point {
  readonly road: readonly Point[];
  readonly index: number;
}

export interface Ways {
  /** A `Way` for each world tile. */
  readonly kinds: Uint8Array;
  /** For each world tile with a road, the point of road nearest to its middle. */
  readonly roadPoints: ReadonlyMap<number, RoadPoint>;
}

/** Lines are sampled this many tiles apart at most, so that they skip no world tile but by a corner. */
export const SAMPLE_TILES = 6;

export function middleOf(worldTile: Point): Point {
  return { x: (worldTile.x + 0.5) * WORLD_TILE, y: (worldTile.y + 0.5) * WORLD_TILE };
}

export function worldTileOf({ x, y }: Point): Point {
  return { x: Math.floor(x / WORLD_TILE), y: Math.floor(y / WORLD_TILE) };
}

/** Points along a straight line, at most `spacing` apart, without its start. */
export function along(from: Point, to: Point, spacing: number): Point[] {
  const count = Math.ceil(length(from, to) / spacing);
  const points: Point[] = [];
  for (let i = 1; i <= count; i++) points.push({ x: lerp(from.x, to.x, i / count), y: lerp(from.y, to.y, i / count) });
  return points;
}

function survey(world: World): Ways {
  const kinds = new Uint8Array(MAP_SIZE * MAP_SIZE);
  for (const { x0, y0, x1, y1, width0 } of world.rivers.flatMap(segmentsOf)) {
    if (width0 < DEEP_RIVER_WIDTH) continue;
    for (const { x, y } of along({ x: x0, y: y0 }, { x: x1, y: y1 }, SAMPLE_TILES)) {
      kinds[worldTileAt(x, y)] = Way.DeepRiver;
    }
  }
  const roadPoints = new Map<number, RoadPoint>();
  for (const line of world.roads) {
    const road = segmentsOf(line).flatMap(({ x0, y0, x1, y1 }) =>
      along({ x: x0, y: y0 }, { x: x1, y: y1 }, SAMPLE_TILES)
    );
    road.forEach((point, index) => {
      const tile = worldTileAt(point.x, point.y);
      const middle = middleOf(worldTileOf(point));
      const best = roadPoints.get(tile);
      kinds[tile] = Way.Road;
      if (!best || length(point, middle) < length(best, middle)) {
        roadPoints.set(tile, { x: point.x, y: point.y, road, index });
      }
    });
  }
  return { kinds, roadPoints };
}

const surveyed = new WeakMap<World, Ways>();

export function waysOf(world: World): Ways {
  let ways = surveyed.get(world);
  if (!ways) surveyed.set(world, ways = survey(world));
  return ways;
}

/** Whether a journey that passes through a tile is taken to be on a road. */
export function isOnRoad(world: World, { x, y }: Point): boolean {
  return waysOf(world).kinds[worldTileAt(x, y)] === Way.Road;
}
