/** Which side of a deep river a traveller is on, which a world tile is too coarse to tell. */
import { enclosing, length, type Point } from "../../math/grid.ts";
import { crossingOf, riversNear } from "../continent/lines.ts";
import { DEEP_RIVER_WIDTH, type World } from "../continent/world.ts";

/** A line that meets a river this near a bridge is taken to go over it. */
const BRIDGE_TILES = 16;

/** Whether the straight line between two points crosses a deep river where there is no bridge. */
export function partedByRiver(world: World, from: Point, to: Point): boolean {
  const line = { x0: from.x, y0: from.y, x1: to.x, y1: to.y, width0: 0, width1: 0, line: 0, along: 0 };
  return riversNear(world, enclosing([from, to], 0)).some((stretch) => {
    const meeting = stretch.width0 >= DEEP_RIVER_WIDTH ? crossingOf(line, stretch) : undefined;
    return meeting !== undefined && world.crossings.every((bridge) => length(bridge, meeting) > BRIDGE_TILES);
  });
}
