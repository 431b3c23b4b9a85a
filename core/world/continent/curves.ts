/** Turns a chain of world tiles into a smooth line that is cheap to save. */
import type { Point } from "../../math/grid.ts";
import { lerp } from "../../math/scalar.ts";

/** A point on a river or road, in tiles. */
export interface Knot extends Point {
  readonly width: number;
}

const KNOTS_PER_BEND = 8;
/** How far, in tiles, a saved line may stray from its curve. */
const TOLERANCE = 0.22;
/** Long segments would make every search for nearby ones look further. */
const MOST_KNOTS_SKIPPED = 8;

export function between(a: Knot, b: Knot, t: number): Knot {
  return { x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t), width: lerp(a.width, b.width, t) };
}

/** A curve from the first guide to the last, that rounds off each guide between the midpoints on either side of it. */
export function curveThrough(guides: readonly Knot[]): Knot[] {
  const curve = [guides[0]!];
  for (let i = 1; i < guides.length - 1; i++) {
    const corner = guides[i]!;
    const from = between(guides[i - 1]!, corner, 0.5);
    const to = between(corner, guides[i + 1]!, 0.5);
    for (let step = i === 1 ? 0 : 1; step <= KNOTS_PER_BEND; step++) {
      const t = step / KNOTS_PER_BEND;
      curve.push(between(between(from, corner, t), between(corner, to, t), t));
    }
  }
  curve.push(guides.at(-1)!);
  return curve;
}

/** Drops the knots that a straight segment would pass close to anyway, except those that are `fixed`. */
export function simplify(curve: readonly Knot[], fixed: (knot: Knot) => boolean): Knot[] {
  const kept = [curve[0]!];
  let from = 0;
  for (let at = 1; at < curve.length - 1; at++) {
    if (at - from < MOST_KNOTS_SKIPPED && !fixed(curve[at]!) && runsStraight(curve, from, at + 1)) continue;
    kept.push(curve[at]!);
    from = at;
  }
  kept.push(curve.at(-1)!);
  return kept;
}

function runsStraight(curve: readonly Knot[], from: number, to: number): boolean {
  const { x, y } = curve[from]!;
  const dx = curve[to]!.x - x;
  const dy = curve[to]!.y - y;
  const limit = TOLERANCE * Math.sqrt(dx * dx + dy * dy);
  for (let at = from + 1; at < to; at++) {
    if (Math.abs((curve[at]!.x - x) * dy - (curve[at]!.y - y) * dx) > limit) return false;
  }
  return true;
}

export function toQuarter(tiles: number): number {
  return Math.round(tiles * 4) / 4;
}

/** As a line is saved: x, y, x, y... in quarter tiles. */
export function flatten(knots: readonly Knot[]): number[] {
  const points: number[] = [];
  for (const { x, y } of knots) points.push(toQuarter(x), toQuarter(y));
  return points;
}
