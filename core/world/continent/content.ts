import type { Table } from "../../math/table.ts";

export interface BiomeDef {
  readonly id: string;
  readonly name: string;
  /** Its open ground, as `#rrggbb`, on the map and underfoot alike. */
  readonly colour: string;
  /** How many times longer it takes to cross than grassland. Absent where nobody can travel. */
  readonly travel?: number;
  /** Added to the danger zone. */
  readonly danger: number;
  /** The biome that a fire leaves. Absent where nothing burns. */
  readonly burns_to?: string;
}

export interface FactionDef {
  readonly id: string;
  readonly name: string;
  readonly colour: string;
}

/** A kind of site of interest. */
export interface SiteDef {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
}

/** The content that shapes the map. */
export interface ContinentContent {
  readonly biomes: Table<BiomeDef>;
  readonly factions: Table<FactionDef>;
  readonly sites: Table<SiteDef>;
}
