import { distance, type Point } from "../../math/grid.ts";
import { explore, type Reach, WALL } from "../../math/path.ts";
import type { Settlement } from "../continent/world.ts";
import type { Ground } from "../ground/ground.ts";
import type { Building } from "../tiles/chunk.ts";

/** Everywhere that can be walked to from a tile without leaving the town, as the ground is now. */
export function walkTown(ground: Ground, settlement: Settlement, from: Point): Reach {
  const cost = (x: number, y: number) => ground.passageAt(x, y) === "blocked" ? WALL : 1;
  return explore({ bounds: ground.planOf(settlement), cost, diagonal: 1, cheapest: 1 }, from, Infinity);
}

/** The outer doors of a town that cannot be walked to from a tile in it. */
export function unreachableDoors(ground: Ground, settlement: Settlement, from: Point): Point[] {
  const reach = walkTown(ground, settlement, from);
  const doors = ground.planOf(settlement).buildings.flatMap((building) => building.doors);
  return doors.filter((door) => reach.costTo(door) === Infinity);
}

export function nearestDoor({ doors }: Building, from: Point): Point | undefined {
  return doors.toSorted((a, b) => distance(a, from) - distance(b, from))[0];
}
