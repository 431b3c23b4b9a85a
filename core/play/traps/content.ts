import type { Table } from "../../math/table.ts";
import type { Ability } from "../../rules/abilities.ts";
import type { Difficulty } from "../../rules/challenge.ts";
import type { Look } from "../../rules/content.ts";
import type { DamageType } from "../../rules/damage_types.ts";
import type { Growing } from "../../rules/effects/growth.ts";
import type { SocialPredicate } from "../../society/predicate.ts";

export const TRAP_ABILITIES = ["DEX", "INT"] as const;

export type TrapTask = "find" | "disarm";

/** A roll as it is in a dungeon of level 1. */
export interface TrapRoll<Of extends Ability = Ability> {
  readonly ability: Of;
  readonly dc: number;
}

/** What befalls each creature that a trap catches. Dice grow with the level of the dungeon. */
export type TrapHarm =
  | { readonly type: "damage"; readonly damage_type: DamageType } & Growing
  | { readonly type: "drain_mp" } & Growing
  | { readonly type: "condition"; readonly condition: string };

/** What befalls the whole party, after the harm and whatever the saves. */
export type TrapSequel =
  | { readonly type: "alarm"; readonly difficulty: Difficulty }
  | { readonly type: "drop" };

export interface TrapDef extends Look, Readonly<Record<TrapTask, TrapRoll<typeof TRAP_ABILITIES[number]>>> {
  readonly id: string;
  readonly name: string;
  /** Flavour: what gives it away. */
  readonly sign: string;
  /** Flavour: what is seen as it goes off. */
  readonly springs: string;
  /** Ids of the kinds of dungeon that it is set in. Empty for any. */
  readonly dungeons: readonly string[];
  readonly from_level: number;
  /** It catches everyone within so many tiles, as well as whoever set it off. */
  readonly radius: number;
  /** Halves what is lost, and escapes any condition. */
  readonly save?: TrapRoll;
  readonly harms: readonly TrapHarm[];
  readonly sequel?: TrapSequel;
}

/** A bonus that the whole party has for as long as something is so. */
export interface TrapAidDef extends Readonly<Record<TrapTask, number>> {
  readonly id: string;
  readonly name: string;
  readonly when: SocialPredicate;
}

export interface TrapsContent {
  readonly traps: Table<TrapDef>;
  readonly trap_aids: Table<TrapAidDef>;
}
