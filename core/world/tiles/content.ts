import type { Table } from "../../math/table.ts";
import type { ContinentContent, Span } from "../continent/content.ts";
import type { DungeonContent } from "../dungeon/content.ts";
import type { Building, Surface } from "./chunk.ts";

/** The shapes that the painter can draw. A pack's fixture picks one and may give it a colour. */
export const FIXTURE_LOOKS = [
  "broadleaf",
  "conifer",
  "willow",
  "palm",
  "dead_tree",
  "stump",
  "log",
  "bush",
  "reeds",
  "cactus",
  "crop",
  "flowers",
  "boulder",
  "crag",
  "rubble",
  "pillar",
  "gravestone",
  "tent",
  "campfire",
  "stone_wall",
  "timber_wall",
  "door",
  "fence",
  "hedge",
  "table",
  "stool",
  "bench",
  "counter",
  "bed",
  "shelf",
  "chest",
  "barrel",
  "crate",
  "sacks",
  "hearth",
  "anvil",
  "altar",
  "rug",
  "desk",
  "brazier",
  "millstone",
  "well",
  "statue",
  "stall",
  "lamp",
  "cart",
  "haystack",
  "bollard",
  "boat",
  "signpost",
  "stairs_down",
  "stairs_up",
  "hatch",
  "cave_wall",
  "earth_wall",
  "dry_stone",
  "palisade",
  "masonry",
  "gate",
  "sarcophagus",
  "bones",
  "torch",
  "mushrooms",
  "crystals",
  "ore",
  "roots",
  "rails",
  "pit_prop",
  "cage",
  "weapon_rack",
  "cobweb",
  "tablet",
  "chasm",
  "vapours",
  "urn",
  "nest",
  "open_chest",
  "notice_board",
  "stalagmite",
  "mine_cart",
  "candles",
  "banner",
  "idol",
  "rune_circle",
  "bedroll",
  "cask",
  "standing_stone",
  "treasure",
] as const;

export type FixtureLook = typeof FIXTURE_LOOKS[number];

export type Passage = "free" | "slow" | "blocked";

/** A thing that stands on one tile: a tree, a wall, a barrel. */
export interface FixtureDef {
  readonly id: string;
  readonly name: string;
  readonly look: FixtureLook;
  readonly colour?: string;
  readonly passage: Passage;
  /** Blocks sight through its tile. Whoever stands in an opaque doorway sees, and is seen from, both sides. */
  readonly opaque: boolean;
  /** What it gives someone who shelters behind it. */
  readonly cover?: "half" | "three_quarters";
  /** The radius of its glow, in tiles. */
  readonly light?: number;
  /** What can be stolen from it. The first entry that fits the building and its settlement counts. */
  readonly holds?: readonly {
    readonly purposes: readonly string[];
    /** That of the smallest settlement that it fits. */
    readonly tier: number;
    readonly loot_table: string;
  }[];
  /** How it can be worked away, such as by chopping. */
  readonly work?: {
    readonly verb: string;
    /** A tool that some carried item must provide. */
    readonly tool?: string;
    readonly minutes: number;
    /** The fixture left behind. */
    readonly leaves?: string;
    /** The item gained. */
    readonly yields?: string;
  };
}

/** Ids, each with how likely it is beside the others. */
export type Weights = Readonly<Record<string, number>>;

/** Fixtures strewn over the land. */
export interface Growth {
  /** The share of the places open to them that they take, from 0 to 1. */
  readonly density: number;
  readonly fixtures: Weights;
}

/** What a biome is like underfoot. Its id is the biome's. */
export interface TerrainDef {
  readonly id: string;
  readonly surface: Surface;
  /** Other surfaces, each over about its share of the land. */
  readonly patches: readonly { readonly surface: Surface; readonly share: number }[];
  /** Where the land is steep. */
  readonly steep: Surface;
  /** Beside a sea or lake. */
  readonly beach: Surface;
  /** Where folk have cleared the land. */
  readonly cleared: Surface;
  /** Trees and boulders, in groves. No two ever touch, so they never close a way. */
  readonly standing?: Growth;
  /** What can be walked through, between them. */
  readonly undergrowth?: Growth;
  /** What can be walked through, on banks and in pools. */
  readonly waterside?: Growth;
  /** A fixture on every tile that nothing else has claimed. */
  readonly fill?: string;
  /** The fixtures that townsfolk plant here. */
  readonly planted: Weights;
}

/** What the characters of a drawing stand for. One character may be in all three. */
export interface Legend {
  readonly fixtures: Readonly<Record<string, string>>;
  readonly surfaces: Readonly<Record<string, Surface>>;
  /** The peaceful folk who stand there, by their ids in `npc_templates`. */
  readonly posts: Readonly<Record<string, string>>;
}

/** A piece of ground drawn in text, one character to a tile. Its front is its last row. */
export interface Drawing {
  readonly rows: readonly string[];
  readonly legend: Legend;
}

/** The characters that mean the same in every drawing. */
export const MARKS = {
  /** Left as nature made it. */
  untouched: " ",
  /** Bare floor, or cleared ground. */
  bare: ".",
  /** The point of the site. The legend may give it a surface. */
  point: "@",
  /** A building's door. The legend gives its fixture. */
  door: "+",
} as const;

export interface BuildingDef extends Drawing {
  readonly id: string;
  readonly name: string;
  readonly purpose: string;
  readonly floor: Surface;
  /** Each one built gets one of these. */
  readonly roofs: readonly Building["roof"][];
  readonly icon?: string;
  /** Each one built is named by one choice from each list. With none, it goes by `name`. */
  readonly name_parts: readonly (readonly string[])[];
}

/** A drawing that stands in the open: a ruin, a garden, a row of stalls. */
export interface SetPieceDef extends Drawing {
  readonly id: string;
  /** The kinds of site that it may stand for. */
  readonly sites: readonly string[];
}

/** The ways a front can face, in the order of the quarter turns that bring it there. */
export const FACINGS = ["south", "west", "north", "east"] as const;

/** An authored town. Its id is the settlement's. */
export interface TownDef extends Drawing {
  readonly id: string;
  readonly buildings: readonly {
    readonly template: string;
    /** The column and row of its north-west corner. */
    readonly x: number;
    readonly y: number;
    readonly facing: typeof FACINGS[number];
    readonly name?: string;
  }[];
}

/** Up to `count` things, each chosen by weight. */
export interface Quota {
  readonly count: number;
  readonly of: Weights;
}

/** The recipe for generated towns of one tier. */
export interface TownStyleDef {
  readonly id: string;
  readonly tier: number;
  readonly square: {
    readonly radius: number;
    readonly surface: Surface;
    /** Set pieces. The first stands nearest the middle. */
    readonly pieces: readonly Quota[];
    readonly folk: readonly Quota[];
  };
  /** The most tiles that a building keeps between itself and its neighbours. */
  readonly spacing: number;
  readonly lanes: { readonly count: number; readonly surface: Surface };
  /** Placed in order, each as near the square as it fits. */
  readonly buildings: readonly Quota[];
  /** Set pieces between the houses. */
  readonly gardens: readonly Quota[];
  /** Set pieces at the edge of town. */
  readonly fields: readonly Quota[];
  /** Fixtures left against walls. */
  readonly clutter: Weights;
  readonly lamp?: string;
}

/** Who lurks where. */
export interface SpawnTableDef {
  readonly id: string;
  readonly where: "wild" | "road" | "site";
  /** Empty for any. */
  readonly biomes: readonly string[];
  /** The kinds of site guarded. Empty for those that no other table names. */
  readonly sites: readonly string[];
  readonly weight: number;
  /** For each danger zone. The first template leads, and the others follow by turns. */
  readonly zones: readonly { readonly templates: readonly string[]; readonly size: Span }[];
}

/** The content that shapes the ground. */
export interface GroundContent extends ContinentContent, DungeonContent {
  readonly fixtures: Table<FixtureDef>;
  readonly terrains: Table<TerrainDef>;
  readonly buildings: Table<BuildingDef>;
  readonly set_pieces: Table<SetPieceDef>;
  readonly towns: Table<TownDef>;
  readonly town_styles: Table<TownStyleDef>;
  readonly spawn_tables: Table<SpawnTableDef>;
}

/** Whether a building's name is only that of its kind, as "Stable" is. */
export function isPlainName({ buildings }: GroundContent, name: string): boolean {
  return [...buildings.values()].some((def) => def.name === name);
}
