import type { Table } from "../../math/table.ts";

/** The lowest and highest value, both included. */
export type Span = readonly [number, number];

/** Where a biome grows. Each span is of ranks among the land, so [0.9, 1] of `height` is the highest tenth. */
export interface Habitat {
  readonly height: Span;
  readonly temperature: Span;
  readonly moisture: Span;
  /** 0 on the sea coast, 1 furthest from it. */
  readonly inland: Span;
}

/** A name is one of the forms, with one of the words in place of its `*`. */
export interface Naming {
  readonly forms: readonly string[];
  readonly words: readonly string[];
}

/** The marks that the map can draw over a biome. */
export const MAP_MARKS = [
  "broadleaf",
  "conifer",
  "jungle",
  "bush",
  "tuft",
  "reeds",
  "dunes",
  "mesa",
  "snag",
  "snow",
] as const;

export type MapMark = typeof MAP_MARKS[number];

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
  /** The water that it covers, or where on land it grows. Absent when only events make it. */
  readonly habitat?: "sea" | "lake" | Habitat;
  /** Every continent has some. */
  readonly essential: boolean;
  /** How much it draws settlers, 0 to 1. */
  readonly fertility: number;
  /** How thickly hostile creatures live in it, 0 to 1. */
  readonly wildness: number;
  readonly map?: { readonly mark: MapMark; readonly density: number };
  /** For regions where it is the commonest biome. */
  readonly naming?: Naming;
}

export interface FactionDef {
  readonly id: string;
  readonly name: string;
  readonly colour: string;
  readonly description?: string;
  /** It seeks its seat in a town of this clade. */
  readonly clade?: string;
}

/** A kind of site of interest. */
export interface SiteDef {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  /** How common it is beside other kinds. */
  readonly weight: number;
  /** The biomes in which it is likeliest. */
  readonly biomes: readonly string[];
  readonly naming?: Naming;
}

/** Where a clade likes to settle, and what it calls its towns. */
export interface HomelandDef {
  readonly id: string;
  readonly clade: string;
  readonly biomes: readonly string[];
  readonly naming: Naming;
}

/** The town in which a game begins. Its id is the settlement's. */
export interface CapitalDef {
  readonly id: string;
  readonly name: string;
  readonly clade: string;
  readonly faction: string;
}

/** The content that shapes the map. */
export interface ContinentContent {
  readonly biomes: Table<BiomeDef>;
  readonly factions: Table<FactionDef>;
  readonly sites: Table<SiteDef>;
  readonly homelands: Table<HomelandDef>;
  /** The last one loaded is used. */
  readonly capitals: Table<CapitalDef>;
}
