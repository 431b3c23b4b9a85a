import type { Table } from "../../math/table.ts";
import type { TEMPERED_KINDS } from "../../rules/items/temper.ts";
import type { Season } from "../../world/clock.ts";
import type { Surface } from "../../world/tiles/chunk.ts";
import type { Minigame } from "./games/pattern.ts";

/** How many of each item, by id. */
export type Amounts = Readonly<Record<string, number>>;

export const DEPTHS = ["surface", "underground", "any"] as const;

/** A kind of place to gather at. An empty list of biomes or seasons is all of them. */
export interface NodeDef {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly game: Minigame;
  /** It is found on these fixtures, and on bare tiles of these surfaces that lie beside dry footing. */
  readonly fixtures: readonly string[];
  readonly surfaces: readonly Surface[];
  /** Of such tiles, from 0 to 1. */
  readonly share: number;
  readonly biomes: readonly string[];
  readonly seasons: readonly Season[];
  readonly depth: typeof DEPTHS[number];
  /** The least danger zone that has it. */
  readonly danger: number;
  readonly in_towns: boolean;
  /** One that some carried item must provide. */
  readonly tool?: string;
  readonly minutes: number;
  readonly regrow_days: number;
  /** For each of the three grades, the lowest first. */
  readonly yields: readonly Amounts[];
}

export interface StationDef {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly fixtures: readonly string[];
  /** Outside a town, this tool does as well as the fixtures. */
  readonly tool?: string;
  /** Where to look for one, in words for the player. */
  readonly found: string;
}

export type Product =
  | { readonly type: "make"; readonly item: string; readonly count: number }
  /** Turns one piece into another kind of item. */
  | { readonly type: "rework"; readonly from: string; readonly item: string }
  /** Raises any piece of these kinds that is not rare from the temper below to this one. */
  | { readonly type: "temper"; readonly kinds: readonly typeof TEMPERED_KINDS[number][]; readonly temper: number };

/** Its ingredients, fee and minutes are those of a batch of one. */
export interface RecipeDef {
  readonly id: string;
  /** Left out, it goes by the name and icon of what it makes. */
  readonly name?: string;
  readonly icon?: string;
  /** The heading that it is listed under. */
  readonly group: string;
  readonly station?: string;
  readonly ingredients: Amounts;
  readonly fee: number;
  readonly minutes: number;
  readonly product: Product;
}

export interface CraftsContent {
  readonly nodes: Table<NodeDef>;
  readonly stations: Table<StationDef>;
  readonly recipes: Table<RecipeDef>;
}
