import type { Table } from "../../math/table.ts";
import type { ContinentContent } from "../continent/content.ts";
import type { Surface } from "./chunk.ts";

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
}

/** The content that shapes the ground. */
export interface GroundContent extends ContinentContent {
  readonly fixtures: Table<FixtureDef>;
  readonly terrains: Table<TerrainDef>;
}
