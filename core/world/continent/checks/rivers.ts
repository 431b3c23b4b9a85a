import { around, type Point } from "../../../math/grid.ts";
import { cellsApart, cellUnder, centreOf, clumps } from "../layers.ts";
import { gapTo, riversNear } from "../lines.ts";
import { shoreAt } from "../sample.ts";
import { Water, type World } from "../world.ts";
import { spot } from "./spot.ts";

export function endsOf({ points }: { readonly points: readonly number[] }): [Point, Point] {
  return [{ x: points[0]!, y: points[1]! }, { x: points.at(-2)!, y: points.at(-1)! }];
}

/** Every river ends in the sea, a lake or a river that does, and every lake has a river out of it. */
export function* checkRivers(world: World): Generator<string> {
  const ends = world.rivers.map(endsOf);
  const drained = new Set(ends.flatMap(([, mouth], line) => shoreAt(world, mouth.x, mouth.y) < 0 ? [line] : []));
  const joined = ends.map(([, mouth]) =>
    riversNear(world, around(mouth, 0)).filter((segment) => gapTo([segment], mouth.x, mouth.y) <= 0)
  );
  // A set visits what is added to it along the way, so this climbs every tributary.
  for (const trunk of drained) {
    joined.forEach((segments, line) => segments.some((segment) => segment.line === trunk) && drained.add(line));
  }
  for (const [line, [, mouth]] of ends.entries()) {
    if (!drained.has(line)) yield `A river ends at ${spot(mouth.x, mouth.y)} without reaching the sea or a lake.`;
  }

  const wetSources = ends.map(([source]) => source).filter(({ x, y }) => shoreAt(world, x, y) < 0);
  for (const lake of clumps((cell) => world.water[cell] === Water.Lake)) {
    const feeds = ({ x, y }: Point) => lake.some((cell) => cellsApart(cell, cellUnder(x, y)) < 2);
    const { x, y } = centreOf(lake[0]!);
    if (!wetSources.some(feeds)) yield `No river leaves the lake at ${spot(x, y)}.`;
  }
}
