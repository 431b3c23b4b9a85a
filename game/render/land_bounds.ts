import type { Point, World } from "@theriapolis/core";
import { enclosing, type Rect } from "../../core/math/grid.ts";
import { placeOf } from "../../core/world/continent/layers.ts";
import { Water } from "../../core/world/continent/world.ts";
import { MAP_SIZE, WORLD_TILE } from "../../core/world/scale.ts";

/** In world tiles. */
const SEA_MARGIN = 5;

/** The tiles that hold all the land, with a strip of sea round it. */
export function landBounds({ water }: Pick<World, "water">): Rect {
  const shores: Point[] = [];
  for (let first = 0; first < water.length; first += MAP_SIZE) {
    const row = water.subarray(first, first + MAP_SIZE);
    const west = row.indexOf(Water.None);
    if (west >= 0) shores.push(placeOf(first + west), placeOf(first + row.lastIndexOf(Water.None)));
  }
  const { x, y, width, height } = enclosing(shores, SEA_MARGIN);
  return { x: x * WORLD_TILE, y: y * WORLD_TILE, width: width * WORLD_TILE, height: height * WORLD_TILE };
}
