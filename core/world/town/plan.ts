import type { Rect } from "../../math/grid.ts";
import type { Building, Spawn } from "../ground/chunk.ts";

/** A town, tile by tile. It is plain data that names no template, so a saved one outlives the packs that made it. */
export interface TownPlan extends Rect {
  readonly surface: Uint8Array;
  readonly fixture: Uint8Array;
  readonly fixtureIds: readonly string[];
  readonly buildings: readonly Building[];
  readonly folk: readonly Spawn[];
}
