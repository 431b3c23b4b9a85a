import type { View } from "@theriapolis/core";
import { length, tilesOf } from "../../../core/math/grid.ts";
import { maskHas } from "../../../core/math/sight.ts";
import type { WeatherLook } from "../../../core/play/sky/content.ts";
import { cellUnder, NEIGHBOURS } from "../../../core/world/continent/layers.ts";
import { PEAK_HEIGHT, Water } from "../../../core/world/continent/world.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import type { FixtureLook } from "../../../core/world/tiles/content.ts";
import type { Ground } from "../../../core/world/ground/ground.ts";
import { isUnderground, onMap } from "../../../core/world/underground.ts";

/** What is round the hero, as measures and with no ids, so that any pack's land has its sound. Shares run from 0 to 1. */
export interface Earshot {
  readonly cover: "sky" | "roof" | "rock";
  readonly clock: number;
  readonly weather: readonly WeatherLook[];
  readonly inTown: boolean;
  readonly fertility: number;
  readonly trees: number;
  readonly warmth: number;
  readonly damp: number;
  readonly height: number;
  readonly bySea: boolean;
  /** How close the nearest water and the nearest fire in sight are. */
  readonly water: number;
  readonly fire: number;
  /** How many townspeople are in sight and awake. */
  readonly folk: number;
}

const NEAR_TILES = 7;
const WATERS = [Surface.DeepWater, Surface.ShallowWater, Surface.Ford];
const FIRES: readonly (FixtureLook | undefined)[] = ["campfire", "hearth", "brazier", "torch"];

function nearby(ground: Ground, { hero: { at }, sight, journey }: View): Pick<Earshot, "water" | "fire"> {
  const near = { water: 0, fire: 0 };
  // A journey crosses ground that is never made.
  if (journey) return near;
  for (const tile of tilesOf({ x: at.x - NEAR_TILES, y: at.y - NEAR_TILES, span: 2 * NEAR_TILES + 1 })) {
    if (!maskHas(sight, tile.x, tile.y)) continue;
    const closeness = 1 - length(tile, at) / (NEAR_TILES + 1);
    if (WATERS.includes(ground.surfaceAt(tile.x, tile.y))) near.water = Math.max(near.water, closeness);
    if (FIRES.includes(ground.fixtureAt(tile.x, tile.y)?.look)) near.fire = Math.max(near.fire, closeness);
  }
  return near;
}

export function earshotOf(ground: Ground, view: View): Earshot {
  const { world, content } = ground;
  const { at } = view.hero;
  const { x, y } = onMap(world, at);
  const cell = cellUnder(x, y);
  const biome = ground.biomeAt(x, y);
  return {
    cover: isUnderground(at) ? "rock" : view.sky.sheltered ? "roof" : "sky",
    clock: view.clock,
    weather: view.sky.weather?.looks ?? [],
    inTown: !view.journey && ground.settlementAt(x, y) !== undefined,
    fertility: biome.fertility,
    trees: content.terrains.get(biome.id)?.standing?.density ?? 0,
    warmth: world.temperature[cell]! / 255,
    damp: world.moisture[cell]! / 255,
    height: world.height[cell]! / PEAK_HEIGHT,
    bySea: NEIGHBOURS.some((step) => world.water[cell + step] === Water.Sea),
    ...nearby(ground, view),
    folk: view.creatures.filter(({ doing }) => doing !== undefined && doing !== "sleeping").length,
  };
}
