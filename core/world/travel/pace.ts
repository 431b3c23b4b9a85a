/** How long walking takes, on the map and on the ground alike. */
import type { Point } from "../../math/grid.ts";
import type { BiomeDef } from "../continent/content.ts";
import { Surface } from "../tiles/chunk.ts";
import type { Ground } from "../ground/ground.ts";
import { isUnderground } from "../underground.ts";

/** Across grassland. It makes the road between two middling towns about half a day. */
const SECONDS_PER_TILE = 32;
export const ROAD_FACTOR = 0.5;
/** For a tile of road over grassland. */
export const BEST_WALK_SECONDS = SECONDS_PER_TILE * ROAD_FACTOR;
const TOWN_STEP_SECONDS = 10;
/** For the edge of a biome that has no travel of its own, such as the shallows of a lake. */
const FRINGE_FACTOR = 3;

const PAVED: readonly Surface[] = [Surface.Road, Surface.Bridge, Surface.Ford, Surface.Cobble];

/** How many times longer than on grassland. */
export function slowness(biome: BiomeDef, onRoad: boolean): number {
  return (biome.travel ?? FRINGE_FACTOR) * (onRoad ? ROAD_FACTOR : 1);
}

export function travelSeconds(tiles: number, biome: BiomeDef, onRoad: boolean): number {
  return Math.round(tiles * SECONDS_PER_TILE * slowness(biome, onRoad));
}

/** Whether a tile is neither in a town nor under ground. */
export function isInCountry(ground: Ground, { x, y }: Point): boolean {
  return !isUnderground({ x, y }) && !ground.settlementAt(x, y);
}

export function isPaved(ground: Ground, { x, y }: Point): boolean {
  return PAVED.includes(ground.surfaceAt(x, y));
}

/** The time of one step on to a tile. */
export function stepSeconds(ground: Ground, to: Point): number {
  return isInCountry(ground, to)
    ? travelSeconds(1, ground.biomeAt(to.x, to.y), isPaved(ground, to))
    : TOWN_STEP_SECONDS;
}
