import type { Dice } from "../../math/dice.ts";
import type { Table } from "../../math/table.ts";
import type { Ability } from "../../rules/abilities.ts";
import type { DamageType } from "../../rules/damage_types.ts";
import type { Skill } from "../../rules/skills.ts";

/** What an inscription says. */
export interface LoreDef {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** The kinds of dungeon that it is found in. */
  readonly dungeons: readonly string[];
}

/** What walking on a fixture risks. Its id is the fixture's. */
export interface HazardDef {
  readonly id: string;
  readonly check: Skill | Ability;
  /** This and the damage are for a dungeon that suits level 1. */
  readonly dc: number;
  readonly damage: Dice;
  readonly type: DamageType;
  readonly condition?: string;
  /** What the log says as the party comes through unharmed, and as it does not. */
  readonly passed: string;
  readonly failed: string;
}

export interface DelveContent {
  readonly lore: Table<LoreDef>;
  readonly hazards: Table<HazardDef>;
}
