import * as fc from "fast-check";
import type { Point } from "../../../core/math/grid.ts";

/** Every run tries the same cases. */
export const FIXED = { seed: 20, numRuns: 100 };

/** A square map of the given side, as rows of marks. A mark listed twice is twice as common. */
export function randomMap(side: number, marks: string): fc.Arbitrary<string[]> {
  const row = fc.string({ unit: fc.constantFrom(...marks), minLength: side, maxLength: side });
  return fc.noBias(fc.array(row, { minLength: side, maxLength: side }));
}

export function randomTile(min: number, max: number): fc.Arbitrary<Point> {
  return fc.tuple(fc.integer({ min, max }), fc.integer({ min, max })).map(([x, y]) => ({ x, y }));
}

export function tilesOn(rows: readonly string[]): Point[] {
  return rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
}

/** Where a mark first appears. */
export function find(rows: readonly string[], mark: string): Point {
  return tilesOn(rows).find(({ x, y }) => rows[y]?.[x] === mark)!;
}
