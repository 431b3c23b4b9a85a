/** Fields: one number for the middle of each tile of a rectangle, row by row, read smoothly in between. */
import type { Rect } from "../../../../../core/math/grid.ts";

/** The value a fraction (u, v) of the way from entry `at` to its south-east neighbour. */
export function bilinear(field: Float32Array, at: number, width: number, u: number, v: number): number {
  const a = field[at] ?? 0;
  const b = field[at + 1] ?? 0;
  const c = field[at + width] ?? 0;
  const d = field[at + width + 1] ?? 0;
  return a + (b - a) * u + (c - a + (a - b - c + d) * u) * v;
}

export function sample(field: Float32Array, area: Rect, x: number, y: number): number {
  const u = x - 0.5 - area.x;
  const v = y - 0.5 - area.y;
  return bilinear(field, (v | 0) * area.width + (u | 0), area.width, u - (u | 0), v - (v | 0));
}

/** Enough to round off the steps of a diagonal edge, but not to wipe out a path one tile wide. */
const MIDDLE = 0.36;
const SIDE = 0.12;
const CORNER = 0.04;

/** Shares out one tile's worth between an entry and its eight neighbours. */
export function spread(field: Float32Array, at: number, width: number): void {
  for (let row = at - width; row <= at + width; row += width) {
    const outer = row === at ? SIDE : CORNER;
    field[row - 1] = (field[row - 1] ?? 0) + outer;
    field[row] = (field[row] ?? 0) + (row === at ? MIDDLE : SIDE);
    field[row + 1] = (field[row + 1] ?? 0) + outer;
  }
}

/** Visits every entry that has eight neighbours. */
export function eachInner({ width, height }: Rect, visit: (at: number) => void): void {
  for (let y = 1; y < height - 1; y++) for (let at = y * width + 1; at < (y + 1) * width - 1; at++) visit(at);
}
