import type { Point } from "../math/grid.ts";

/** A tile on one level of the world. */
export interface Place extends Point {
  /** 0 is the surface, and each floor below it is one more. */
  readonly level: number;
}

export const SURFACE = 0;
