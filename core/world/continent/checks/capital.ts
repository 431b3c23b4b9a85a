import { around, distance, type Point } from "../../../math/grid.ts";
import { WORLD_TILE } from "../../scale.ts";
import { cellUnder } from "../layers.ts";
import { riversNear, roadsNear, walk } from "../lines.ts";
import { QUAY_RIVER_WIDTH } from "../stages/capital.ts";
import type { Settlement, World } from "../world.ts";

/** The river stays straight for this many tiles beyond the town. */
const RUN_OUT = 8;

/** The starting town is safe, and its river and roads lie where its authored layout expects them. */
export function* checkCapital(world: World): Generator<string> {
  const town = world.settlements[0];
  if (!town) return;
  const { name, radius } = town;
  if (town.tier !== 1 || distance(town, world.start) > 2) yield `The game does not start in the square of ${name}.`;
  if (world.danger[cellUnder(town.x, town.y)] !== 0) yield `${name} is not in safe country.`;

  const faults = new Set<string>();
  const reach: number[] = [];
  for (const river of riversNear(world, around(town, radius + RUN_OUT))) {
    walk(river, 1, (x, y) => {
      const at = inLayout(town, x, y);
      if (Math.abs(at.x) > radius + river.width0 / 2 || Math.abs(at.y) > radius + RUN_OUT) return;
      if (at.x === WORLD_TILE && river.width0 === QUAY_RIVER_WIDTH) reach.push(at.y);
      else faults.add(`A river strays from the quays of ${name}.`);
    });
  }
  if (Math.max(...reach) - Math.min(...reach) < 2 * (radius + RUN_OUT - 1)) {
    faults.add(`No river runs through ${name}.`);
  }
  for (const road of roadsNear(world, around(town, radius))) {
    walk(road, 1, (x, y) => {
      if (distance(town, { x, y }) < radius && x !== town.x && y !== town.y) {
        faults.add(`A road misses the gates of ${name}.`);
      }
    });
  }
  yield* faults;
}

/** A point as a town's unturned layout sees it, from the middle of the square. */
function inLayout(town: Settlement, x: number, y: number): Point {
  let point = { x: x - town.x, y: y - town.y };
  for (let turn = 0; turn < town.turn; turn++) point = { x: point.y, y: -point.x };
  return point;
}
