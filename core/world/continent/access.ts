/** Where there is room, and where a traveller can get to. */
import { around, distance, type Point } from "../../math/grid.ts";
import { CELLS, cellUnder, flood } from "./layers.ts";
import { gapTo, riversNear, roadsNear, segmentsOf, walk } from "./lines.ts";
import { shoreAt } from "./sample.ts";
import { DEEP_RIVER_WIDTH, type World } from "./world.ts";

export type Surroundings = Pick<World, "seed" | "water" | "rivers" | "roads" | "crossings" | "settlements">;

/** Tiles from a point to the nearest water, road or town. Gaps beyond `within` may be overstated. */
export function clearanceAt(world: Surroundings, point: Point, within: number): number {
  const near = around(point, within);
  return Math.min(
    shoreAt(world, point.x, point.y),
    gapTo([...riversNear(world, near), ...roadsNear(world, near)], point.x, point.y),
    ...world.settlements.map((town) => distance(town, point) - town.radius),
  );
}

/** 1 for each cell that can be reached from a point over passable cells, crossing deep rivers only by their bridges. */
export function walkableFrom(world: Surroundings, from: Point, isPassable: (cell: number) => boolean): Uint8Array {
  const deep = new Uint8Array(CELLS);
  for (const segment of world.rivers.flatMap(segmentsOf)) {
    if (segment.width0 >= DEEP_RIVER_WIDTH) walk(segment, 2, (x, y) => deep[cellUnder(x, y)] = 1);
  }
  for (const { x, y } of world.crossings) deep[cellUnder(x, y)] = 0;
  const reached = new Uint8Array(CELLS);
  flood(cellUnder(from.x, from.y), (cell) => !deep[cell] && isPassable(cell), reached);
  return reached;
}
