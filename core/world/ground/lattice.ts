/** Smooth fields cost too much to sample at every tile of a chunk, so they are sampled at knots and blended between. */
import type { Point } from "../../math/grid.ts";
import { CHUNK_SIZE } from "../scale.ts";

/** Tiles from knot to knot. Chunks share the knots on their borders, so no seam shows. */
export const KNOT_GAP = 4;
export const KNOTS = CHUNK_SIZE / KNOT_GAP + 1;

/** A field's value at each knot of the chunk whose first tile is `corner`. Knots are at the centres of tiles. */
export function sampleKnots<T>(corner: Point, field: (x: number, y: number) => T): T[] {
  const knots: T[] = [];
  for (let dy = 0; dy <= CHUNK_SIZE; dy += KNOT_GAP) {
    for (let dx = 0; dx <= CHUNK_SIZE; dx += KNOT_GAP) knots.push(field(corner.x + dx + 0.5, corner.y + dy + 0.5));
  }
  return knots;
}

/** The knot at or just north-west of a tile, given from the chunk's corner. */
export function knotBefore(dx: number, dy: number): number {
  return (dy / KNOT_GAP | 0) * KNOTS + (dx / KNOT_GAP | 0);
}

/** The field at a tile, given from the chunk's corner. */
export function blend(knots: readonly number[], dx: number, dy: number): number {
  const knot = knotBefore(dx, dy);
  const u = dx % KNOT_GAP / KNOT_GAP;
  const north = knots[knot]! + (knots[knot + 1]! - knots[knot]!) * u;
  const south = knots[knot + KNOTS]! + (knots[knot + KNOTS + 1]! - knots[knot + KNOTS]!) * u;
  return north + (south - north) * (dy % KNOT_GAP / KNOT_GAP);
}
