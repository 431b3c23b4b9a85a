import type { Dice } from "../math/dice.ts";
import type { Table } from "../math/table.ts";
import type { Ability, Scores } from "./abilities.ts";
import type { Behavior } from "./ai/behaviours.ts";
import type { GambitConditionDef, GambitSetDef } from "./ai/gambit.ts";
import type { Alignment } from "./combat/morale.ts";
import type { ZoneDef } from "./combat/zones.ts";
import type { ConditionDef } from "./conditions/condition.ts";
import type { DamageType } from "./damage_types.ts";
import type { Effect } from "./effects/effect.ts";
import type { Trait } from "./effects/trait.ts";
import type { ItemDef, Training } from "./items/item.ts";
import type { PowerDef } from "./powers/power.ts";
import type { Size } from "./size.ts";
import type { Skill } from "./skills.ts";

/** How a creature's token is drawn. */
export interface Look {
  readonly icon: string;
  readonly colour: string;
}

/** What clades and species have in common. */
export interface Lineage {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly icon: string;
  readonly ability_mods: Partial<Scores>;
  readonly traits: readonly Trait[];
  readonly detriments: readonly Trait[];
}

export interface CladeDef extends Lineage {
  /** Suggested names for its folk. */
  readonly names: readonly string[];
}

export interface SpeciesDef extends Lineage, Look {
  readonly clade_id: string;
  readonly size: Size;
  readonly base_speed_ft: number;
}

export interface ItemCount {
  readonly item: string;
  readonly count: number;
}

export interface ClassDef {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly icon: string;
  readonly hit_die: number;
  /** Powers are aimed with the best of these. */
  readonly primary_ability: readonly Ability[];
  readonly saves: readonly Ability[];
  readonly skills: readonly Skill[];
  readonly armor_proficiencies: readonly Training[];
  readonly weapon_proficiencies: readonly Training[];
  /** Whatever can be worn or wielded is, in the order listed. */
  readonly starting_items: readonly ItemCount[];
  readonly starting_fangs: number;
  /** The gambits that its members begin with. */
  readonly gambit_set?: string;
  /** A row's `mp` holds until a later row gives another. */
  readonly level_table: readonly {
    readonly level: number;
    readonly mp?: number;
    readonly features: readonly string[];
  }[];
  readonly feature_definitions: Readonly<Record<string, Omit<Trait, "id">>>;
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
