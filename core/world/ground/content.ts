import type { Table } from "../../math/table.ts";
import type { ContinentContent } from "../continent/content.ts";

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

/** A thing that stands on one tile: a tree, a wall, a barrel. */
export interface FixtureDef {
  readonly id: string;
  readonly name: string;
  readonly look: FixtureLook;
  readonly colour?: string;
  readonly passage: "free" | "slow" | "blocked";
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

/** The content that shapes the ground. */
export interface GroundContent extends ContinentContent {
  readonly fixtures: Table<FixtureDef>;
}
