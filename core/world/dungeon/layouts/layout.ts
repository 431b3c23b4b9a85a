import type { Point, Rect } from "../../../math/grid.ts";
import type { Dig } from "../dig.ts";

export interface Outline {
  /** Where the stairs up belong. */
  readonly entry: Point;
  /** The places wide enough to fight in. */
  readonly chambers: readonly Rect[];
  /** The open tile that the goal lies north of, in a layout that builds up to one. */
  readonly head?: Point;
}

/** Cuts the ways and chambers of one floor. */
export type Layout = (dig: Dig) => Outline;
