import type { Point } from "../../math/grid.ts";
import { unit } from "../../math/hash.ts";
import { lerp } from "../../math/scalar.ts";
import { sequence } from "../../math/seed.ts";

/** Each call gives the next number from `low` up to `high`. */
export type Between = (low: number, high: number) => number;

export function drawsUnder(key: number): Between {
  const next = sequence(key);
  return (low, high) => lerp(low, high, unit(next()));
}

/** A direction turned clockwise by the angle whose tangent is `veer`. Directions are one unit long. */
export function veered({ x, y }: Point, veer: number): Point {
  const size = Math.sqrt((x * x + y * y) * (1 + veer * veer));
  return { x: (x - veer * y) / size, y: (y + veer * x) / size };
}

export function anyDirection(between: Between): Point {
  return veered({ x: between(-1, 1), y: between(-1, 1) || 1 }, 0);
}

export function stepped(from: Point, direction: Point, distance: number): Point {
  return { x: from.x + direction.x * distance, y: from.y + direction.y * distance };
}
