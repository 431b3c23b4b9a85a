/** The content that characters are made of. */
import type { Ability, Scores } from "../abilities.ts";
import type { Look } from "../content.ts";
import type { Trait } from "../effects/trait.ts";
import type { Training } from "../items/item.ts";
import type { Size } from "../size.ts";
import type { Skill } from "../skills.ts";

interface Described {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly icon: string;
}

/** What clades and species have in common. */
export interface Lineage extends Described {
  readonly ability_mods: Partial<Scores>;
  readonly traits: readonly Trait[];
  readonly detriments: readonly Trait[];
}

/** Its first trait is the one that hybrids inherit. */
export interface CladeDef extends Lineage {
  /** Suggested names for its folk. */
  readonly names: readonly string[];
  readonly languages: readonly string[];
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

/** A feature that is one of several others, such as a fighting style. */
export interface FeatureChoice {
  readonly id: string;
  readonly name: string;
  readonly options: readonly string[];
}

export interface LevelRow {
  readonly level: number;
  /** Ids in `feature_definitions`. */
  readonly features: readonly string[];
}

export interface ClassRow extends LevelRow {
  /** It holds until a later row gives another. */
  readonly mp?: number;
  /** How many powers are learnt at this level. */
  readonly learns: number;
  /** The gear that someone of this level is expected to have found, for tuning. It holds until a later row gives another. */
  readonly outfit: readonly ItemCount[];
}

export interface ClassDef extends Described {
  readonly hit_die: number;
  /** Powers are aimed with the best of these. */
  readonly primary_ability: readonly Ability[];
  /** Weapons, natural ones too, use that ability in place of Strength or Dexterity, to hit and for damage. */
  readonly attacks_with_primary: boolean;
  readonly ability_mods: Partial<Scores>;
  readonly saves: readonly Ability[];
  readonly skills_choose: number;
  /** The most useful first. */
  readonly skill_options: readonly Skill[];
  readonly armor_proficiencies: readonly Training[];
  readonly weapon_proficiencies: readonly Training[];
  /** Whatever can be worn or wielded is, in the order listed. One `with` a feature is only for those who have that. */
  readonly starting_items: readonly (ItemCount & { readonly with?: string })[];
  readonly starting_fangs: number;
  /** The gambits that its members begin with. */
  readonly gambit_set?: string;
  /** Ids of the talents suggested for it, the best first, ahead of those whose `suits` names it. */
  readonly talents: readonly string[];
  readonly level_table: readonly ClassRow[];
  readonly feature_definitions: Readonly<Record<string, Trait | FeatureChoice>>;
}

export interface SubclassDef extends Described {
  readonly class_id: string;
  readonly level_table: readonly LevelRow[];
  readonly feature_definitions: Readonly<Record<string, Trait>>;
}

/** A background, or an origin. */
export interface PastDef extends Described {
  readonly skills: readonly Skill[];
  /** Ids of the items that it is trained to use. */
  readonly tools: readonly string[];
  readonly kit: readonly ItemCount[];
  readonly feature: Trait;
  /** Ids of the classes that it is suggested for. */
  readonly suits: readonly string[];
}

/** Taken in place of an ability improvement. */
export interface TalentDef extends Trait {
  readonly icon: string;
  /** The lowest level, and the lowest scores, that it can be taken with. */
  readonly level: number;
  readonly min_scores: Partial<Scores>;
  /** Ids of the classes that it is suggested for. */
  readonly suits: readonly string[];
}
