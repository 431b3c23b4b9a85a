import type { Dice } from "../math/dice.ts";
import type { Table } from "../math/table.ts";
import type { Ability, Scores } from "./abilities.ts";
import type { DamageType } from "./damage_types.ts";
import type { Modifier } from "./effects/modifier.ts";
import type { ItemDef, Training } from "./items/item.ts";
import type { Size } from "./size.ts";

/** How a creature's token is drawn. */
export interface Look {
  readonly icon: string;
  readonly colour: string;
}

export interface NaturalWeapon {
  readonly name: string;
  readonly icon: string;
  readonly damage: Dice;
  readonly type: DamageType;
}

/** Anything lasting that changes the rules for its owner. What it does is told from its mechanics, never written by hand. */
export interface Trait {
  readonly id: string;
  readonly name: string;
  readonly modifiers: readonly Modifier[];
  readonly natural_weapon?: NaturalWeapon;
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
  readonly primary_ability: readonly Ability[];
  readonly saves: readonly Ability[];
  readonly armor_proficiencies: readonly Training[];
  readonly weapon_proficiencies: readonly Training[];
  /** Whatever can be worn or wielded is, in the order listed. */
  readonly starting_items: readonly ItemCount[];
  readonly starting_fangs: number;
  readonly level_table: readonly { readonly level: number; readonly features: readonly string[] }[];
  readonly feature_definitions: Readonly<Record<string, Omit<Trait, "id">>>;
}

export const BEHAVIORS = ["brigand", "wild_animal", "site_guard"] as const;

export type Behavior = typeof BEHAVIORS[number];

export interface TemplateAttack {
  readonly name: string;
  readonly to_hit: number;
  readonly damage: Dice;
  readonly type: DamageType;
  readonly reach_tiles: number;
  /** Normal and long range. An attack with these is ranged. */
  readonly range_tiles?: readonly [number, number];
}

export interface NpcTemplate extends Look {
  readonly id: string;
  readonly name: string;
  readonly size: Size;
  readonly ability_scores: Scores;
  readonly hp: number;
  readonly ac: number;
  readonly speed_ft: number;
  readonly attacks: readonly TemplateAttack[];
  readonly traits: readonly Trait[];
  readonly behavior: Behavior;
  readonly allegiance: "hostile" | "neutral";
  readonly loot_table?: string;
  readonly xp_award: number;
}

export interface LootTable {
  readonly id: string;
  /** One is drawn by weight. An entry with neither item nor fangs is an empty pocket. */
  readonly entries: readonly { readonly weight: number; readonly item?: string; readonly fangs?: Dice }[];
}

/** The content that the rules read. */
export interface RulesContent {
  readonly clades: Table<CladeDef>;
  readonly species: Table<SpeciesDef>;
  readonly classes: Table<ClassDef>;
  readonly items: Table<ItemDef>;
  readonly npc_templates: Table<NpcTemplate>;
  readonly loot_tables: Table<LootTable>;
}
