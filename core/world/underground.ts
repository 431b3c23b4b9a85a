/**
 * Where floors lie. Each has a chunk to itself on the plane south of the map, with a chunk of rock on every side, so one
 * pair of coordinates names any tile of any level, and nothing is seen, heard or smelt from one level to another.
 */
import type { Point } from "../math/grid.ts";
import type { Settlement, Site, World } from "./continent/world.ts";
import { CHUNK_SIZE, WORLD_SPAN } from "./scale.ts";

export const MAX_FLOORS = 5;
const PITCH = 2 * CHUNK_SIZE;
const LOTS_ACROSS = WORLD_SPAN / PITCH;
const ROWS_OF_LOTS = 4;
/** Far enough from the map that no view of the one takes in the other. */
const TOP = WORLD_SPAN + 64 * CHUNK_SIZE;
/** No tile of any level has so great a y. */
export const PLANE_DEPTH = TOP + ROWS_OF_LOTS * MAX_FLOORS * PITCH;

type Places = Pick<World, "sites" | "settlements">;

export function isUnderground({ y }: Point): boolean {
  return y >= TOP;
}

/** 0 is the surface, and each floor below it is one more. */
export function levelAt(point: Point): number {
  return isUnderground(point) ? 1 + Math.floor((point.y - TOP) / PITCH) % MAX_FLOORS : 0;
}

/** The north-west corner of the chunk for one floor under a site or settlement. */
export function floorCorner({ sites, settlements }: Places, id: string, level: number): Point {
  const lot = [...sites, ...settlements].findIndex((place) => place.id === id);
  return { x: lot % LOTS_ACROSS * PITCH, y: TOP + (Math.floor(lot / LOTS_ACROSS) * MAX_FLOORS + level - 1) * PITCH };
}

/** The site or settlement that a tile lies under. */
function placeAbove({ sites, settlements }: Places, point: Point): Site | Settlement | undefined {
  if (!isUnderground(point)) return undefined;
  const lot = Math.floor((point.y - TOP) / (MAX_FLOORS * PITCH)) * LOTS_ACROSS + Math.floor(point.x / PITCH);
  return sites[lot] ?? settlements[lot - sites.length];
}

/** Where a tile is as far as the map goes: itself, or the place that it lies under. */
export function onMap(world: Places, point: Point): Point {
  const { x, y } = placeAbove(world, point) ?? point;
  return { x, y };
}
