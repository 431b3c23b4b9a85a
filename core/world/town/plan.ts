import type { Rect } from "../../math/grid.ts";
import type { Settlement } from "../continent/world.ts";
import type { Building, Spawn } from "../tiles/chunk.ts";

/** A town, tile by tile. It is plain data that names no drawing, so a saved one outlives the packs that made it. */
export interface TownPlan extends Rect {
  /** A `Surface`, `CLEARED` or `UNTOUCHED`. */
  readonly surface: Uint8Array;
  /** One more than an index into `fixtureIds`, or 0. */
  readonly fixture: Uint8Array;
  readonly fixtureIds: readonly string[];
  readonly buildings: readonly Building[];
  /** The posts that its people hold. One in a building has the building for its group. */
  readonly folk: readonly Spawn[];
}

/** Fields may lie this many tiles beyond a town's radius. */
export const OUTSKIRTS = 11;

export function townArea({ x, y, radius }: Settlement): Rect {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}
