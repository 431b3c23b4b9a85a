/** Layouts built round a middle. */
import { around, length, type Point, STEPS } from "../../../math/grid.ts";
import { carveDisc, carveRun, eachWithin, fit } from "../carve.ts";
import { cellOf, type Dig, MIDDLE, put } from "../dig.ts";
import type { Outline } from "./layout.ts";
import { openDoorway } from "./masonry.ts";

const CORE_RADIUS = 3.5;
/** Thick enough to have no gap at a corner. */
const CORE_WALL = 1.4;
const CELL_RADIUS = 2.5;
const STRAIGHT = STEPS.slice(0, 4);
const SLANTING = STEPS.slice(4);

function outFrom(step: Point, radius: number): Point {
  const scale = radius / length(step, { x: 0, y: 0 });
  return { x: MIDDLE.x + Math.round(step.x * scale), y: MIDDLE.y + Math.round(step.y * scale) };
}

function radiusOf({ bounds }: Dig): number {
  return Math.min(bounds.width, bounds.height) >> 1;
}

/** One round floor: a room in the middle, and the ring about it walled into three more. */
export function round(dig: Dig): Outline {
  const { luck, def } = dig;
  const radius = radiusOf(dig);
  const between = Math.ceil((CORE_RADIUS + CORE_WALL + radius) / 2);
  carveDisc(dig, MIDDLE, radius + 0.5);
  eachWithin(dig, MIDDLE, CORE_RADIUS + CORE_WALL, (tile) => fit(dig, tile, def.fittings.wall));
  const core = carveDisc(dig, MIDDLE, CORE_RADIUS, def.inlay);
  const [doorSide = STRAIGHT[0]!, ...partitions] = luck.shuffled(STRAIGHT);
  for (const step of partitions) {
    for (let out = Math.ceil(CORE_RADIUS); out <= radius; out++) fit(dig, outFrom(step, out), def.fittings.wall);
    for (const out of [between - 1, between]) openDoorway(dig, outFrom(step, out));
  }
  const door = outFrom(doorSide, Math.ceil(CORE_RADIUS));
  openDoorway(dig, door);
  const quarters = SLANTING.map((step) => outFrom(step, between));
  const farFromDoor = quarters.toSorted((a, b) => length(b, door) - length(a, door));
  return { entry: farFromDoor[luck.whole(0, 1)]!, chambers: [core, ...quarters.map((centre) => around(centre, 3))] };
}

/** A ring of stones in a round chamber, a passage that circles it, and cells that bud from the passage. */
export function rings(dig: Dig): Outline {
  const { luck, def } = dig;
  const outer = radiusOf(dig) - Math.floor(CELL_RADIUS);
  const circuit = outer - 5.5;
  const heart = circuit - 3.5;
  eachWithin(dig, MIDDLE, circuit + 1.2, (tile, gap) => {
    if (gap >= circuit - 1.2) put(dig, cellOf(tile), undefined);
  });
  const south = STRAIGHT[2]!;
  const north = STRAIGHT[0]!;
  const others = STEPS.filter((step) => step !== south && step !== north);
  const cells = [south, ...luck.shuffled(others).slice(0, luck.whole(4, 6))].map((step) => {
    carveRun(dig, outFrom(step, circuit), outFrom(step, outer));
    return carveDisc(dig, outFrom(step, outer), CELL_RADIUS);
  });
  for (const step of luck.shuffled(others).slice(0, 1 + def.loops)) carveRun(dig, MIDDLE, outFrom(step, circuit));
  const middle = carveDisc(dig, MIDDLE, heart, def.inlay);
  if (heart >= 4.5) { for (const step of STEPS) fit(dig, outFrom(step, 3), def.fittings.support); }
  return {
    entry: outFrom(south, outer),
    chambers: [middle, ...cells],
    head: outFrom(north, Math.floor(circuit + 1.2)),
  };
}
