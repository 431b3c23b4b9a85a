import { length, type Point } from "../../../math/grid.ts";
import { entry } from "../../../math/table.ts";
import type { ContinentContent } from "../content.ts";
import { boundsOf, crossingOf, gapTo, lengthOf, riversNear, type Segment, segmentsOf, walk } from "../lines.ts";
import { biomeTileAt, shoreAt } from "../sample.ts";
import { DEEP_RIVER_WIDTH, type World } from "../world.ts";
import { endsOf } from "./rivers.ts";
import { spot } from "./spot.ts";

/** A road may be over a river only this many tiles from a crossing. */
const CROSSING_REACH = 13;
/** The cosine of the sharpest angle at which a road may cross a river. */
const MOST_ASKEW = 0.6;
const STRIDE = 4;

/** Roads join every settlement to the first, keep to passable land, and meet rivers only at square crossings. */
export function* checkRoads(world: World, content: ContinentContent): Generator<string> {
  const keyOf = ({ x, y }: Point) => `${x},${y}`;
  const onward = new Map<string, string[]>();
  for (const [a, b] of world.roads.map(endsOf)) {
    onward.set(keyOf(a), [...onward.get(keyOf(a)) ?? [], keyOf(b)]);
    onward.set(keyOf(b), [...onward.get(keyOf(b)) ?? [], keyOf(a)]);
  }
  const reached = new Set(world.settlements.slice(0, 1).map(keyOf));
  for (const end of reached) for (const next of onward.get(end) ?? []) reached.add(next);
  for (const town of world.settlements) if (!reached.has(keyOf(town))) yield `No road leads to ${town.name}.`;

  const passable = world.biomeIds.map((id) => entry(content.biomes, id).travel !== undefined);
  for (const road of world.roads) {
    for (const segment of segmentsOf(road)) {
      const fault = faultOf(world, passable, segment);
      if (!fault) continue;
      yield `A road ${fault} near ${spot(segment.x0, segment.y0)}.`;
      break;
    }
  }
}

function faultOf(world: World, passable: readonly boolean[], road: Segment): string | undefined {
  const half = road.width0 / 2;
  const rivers = riversNear(world, boundsOf(road, half));
  const crossingNear = (point: Point) => world.crossings.find((crossing) => length(crossing, point) <= CROSSING_REACH);
  let fault: string | undefined;
  walk(road, rivers.length > 0 ? 1 : STRIDE, (x, y) => {
    if (shoreAt(world, x, y) < half) fault = "runs into the sea or a lake";
    else if (!passable[world.biome[biomeTileAt(world, x, y)]!]) fault = "runs over impassable ground";
    else if (gapTo(rivers, x, y) < half && !crossingNear({ x, y })) fault = "is in a river with no bridge or ford";
  });
  for (const river of rivers) {
    const at = crossingOf(road, river);
    if (!at) continue;
    const along = (road.x1 - road.x0) * (river.x1 - river.x0) + (road.y1 - road.y0) * (river.y1 - river.y0);
    if (Math.abs(along) > MOST_ASKEW * lengthOf(road) * lengthOf(river)) fault ??= "crosses a river askew";
    if (river.width0 >= DEEP_RIVER_WIDTH && crossingNear(at)?.kind !== "bridge") fault ??= "fords a deep river";
  }
  return fault;
}
