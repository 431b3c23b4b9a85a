import type { Point } from "@theriapolis/core";
import { CHUNK_SIZE } from "../../core/world/scale.ts";
import { isUnderground } from "../../core/world/underground.ts";

/** Whether two points are both on the surface or both on one floor, so that something may glide between them. */
export function onOneLevel(a: Point, b: Point): boolean {
  if (!isUnderground(a) && !isUnderground(b)) return true;
  return (["x", "y"] as const).every((axis) => Math.floor(a[axis] / CHUNK_SIZE) === Math.floor(b[axis] / CHUNK_SIZE));
}
