import type { World } from "../continent/world.ts";
import type { GroundContent, TerrainDef } from "./content.ts";
import type { FixtureCodes } from "./fixture_codes.ts";

/** Everything that a chunk is made from. */
export interface Land {
  readonly world: World;
  readonly content: GroundContent;
  readonly codes: FixtureCodes;
  /** What a world tile is like now. */
  readonly terrainOf: (worldTile: number) => TerrainDef;
}
