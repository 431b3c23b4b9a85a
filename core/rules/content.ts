import type { Dice } from "../math/dice.ts";
import type { Table } from "../math/table.ts";
import type { Ability, Scores } from "./abilities.ts";
import type { Behavior } from "./ai/behaviours.ts";
import type { GambitConditionDef, GambitSetDef } from "./ai/gambit.ts";
import type { CladeDef, ClassDef, PastDef, SpeciesDef, SubclassDef, TalentDef } from "./character/definitions.ts";
import type { Alignment } from "./combat/morale.ts";
import type { ZoneDef } from "./combat/zones.ts";
import type { ConditionDef } from "./conditions/condition.ts";
import type { DamageType } from "./damage_types.ts";
import type { Effect } from "./effects/effect.ts";
import type { Trait } from "./effects/trait.ts";
import type { ItemDef } from "./items/item.ts";
import type { PowerDef } from "./powers/power.ts";
import type { Size } from "./size.ts";
import type { Skill } from "./skills.ts";

/** How a creature's token is drawn. */
export interface Look {
  readonly icon: string;
  /** Of its disc. */
  readonly colour: string;
  /** Of the icon on it, when that is not the usual cream. */
  readonly figure?: string;
}

export interface TemplateAttack {
  readonly name: string;
  readonly to_hit: number;
  readonly damage: Dice;
  readonly type: DamageType;
  readonly reach_tiles: number;
  /** Normal and long range. An attack with these is ranged. */
  readonly range_tiles?: readonly [number, number];
  readonly on_hit: readonly Effect[];
}

export interface NpcTemplate extends Look {
  readonly id: string;
  readonly name: string;
  /** Flavour for its card. */
  readonly description?: string;
  readonly size: Size;
  readonly ability_scores: Scores;
  readonly hp: number;
  readonly mp: number;
  readonly ac: number;
  readonly speed_ft: number;
  readonly saves: readonly Ability[];
  readonly skills: readonly Skill[];
  readonly attacks: readonly TemplateAttack[];
  readonly attacks_per_action: number;
  readonly powers: readonly string[];
  readonly traits: readonly Trait[];
  readonly immunities: readonly DamageType[];
  readonly weaknesses: readonly DamageType[];
  readonly resistances: readonly DamageType[];
  readonly condition_immunities: readonly string[];
  /** Shown on its card. No rule reads it. */
  readonly affinity?: DamageType;
  readonly behavior: Behavior;
  /** Only those who can be reasoned with have one. */
  readonly alignment?: Alignment;
  /** Added to the roll that it makes to keep its nerve. */
  readonly morale: number;
  /** A boss keeps its nerve, cannot be fled from, and recovers if it is left behind. */
  readonly boss: boolean;
  readonly allegiance: "hostile" | "neutral";
  readonly loot_table?: string;
  readonly xp_award: number;
}

export interface LootTable {
  readonly id: string;
  /** Whether it serves every template that names no table. The last loaded that says so does. */
  readonly fallback: boolean;
  /** Items that it gives as well as the entry drawn. */
  readonly always?: readonly string[];
  /** One is drawn by weight. An entry with no item, items or fangs is an empty pocket. */
  readonly entries: readonly {
    readonly weight: number;
    readonly item?: string;
    /** One of these, at random. */
    readonly one_of: readonly string[];
    readonly fangs?: Dice;
  }[];
}

/** Creatures that ambush travellers together. */
export interface WarbandDef {
  readonly id: string;
  readonly name: string;
  /** Anywhere, when it is empty. */
  readonly biomes: readonly string[];
  readonly front: readonly string[];
  readonly back: readonly string[];
}

/** The content that the rules read. */
export interface RulesContent {
  readonly clades: Table<CladeDef>;
  readonly species: Table<SpeciesDef>;
  readonly classes: Table<ClassDef>;
  readonly subclasses: Table<SubclassDef>;
  readonly backgrounds: Table<PastDef>;
  readonly origins: Table<PastDef>;
  readonly talents: Table<TalentDef>;
  readonly items: Table<ItemDef>;
  readonly powers: Table<PowerDef>;
  readonly conditions: Table<ConditionDef>;
  readonly zones: Table<ZoneDef>;
  readonly npc_templates: Table<NpcTemplate>;
  readonly warbands: Table<WarbandDef>;
  readonly loot_tables: Table<LootTable>;
  readonly gambit_conditions: Table<GambitConditionDef>;
  readonly gambit_sets: Table<GambitSetDef>;
}
