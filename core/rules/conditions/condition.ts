import { entry } from "../../math/table.ts";
import type { Ability } from "../abilities.ts";
import type { RulesContent } from "../content.ts";
import type { Creature } from "../creature.ts";
import type { Trait } from "../effects/trait.ts";

/** When a condition's turns are counted. "Your" is whoever caused it. */
export const UNTILS = ["their_turn_end", "this_turn_end", "your_turn_start", "your_turn_end"] as const;
export const CONDITION_ROLES = ["fallen", "surprised", "encumbered", "overloaded", "exhaustion"] as const;

export type Until = typeof UNTILS[number];
export type ConditionRole = typeof CONDITION_ROLES[number];

/** A trait that comes and goes. */
export interface ConditionDef extends Trait {
  readonly icon: string;
  readonly kind: "affliction" | "buff";
  /** How long it lasts unless its cause says otherwise. Left out, until something ends it. */
  readonly turns?: number;
  /** A save at the start of each of its bearer's turns ends it. */
  readonly save?: Ability;
  /** It ends when whoever caused it is out of reach or cannot act. */
  readonly held: boolean;
  /** It outlasts the fight, until a long rest. */
  readonly lasting: boolean;
  /** The rules put it on whoever is at 0 HP, is taken by surprise, carries too much or marches too far. */
  readonly role?: ConditionRole;
}

export interface ActiveCondition {
  readonly id: string;
  /** The id of whoever caused it. */
  readonly source: string;
  readonly dc: number;
  /** Whether it lasts only while its source concentrates. */
  readonly bound: boolean;
  /** It ends when `turns` more starts, or ends, of the turn of the creature `timer` have come. */
  readonly timer: string;
  readonly edge: "start" | "end";
  readonly turns: number | null;
}

export function conditionsWithRole(content: RulesContent, role: ConditionRole): ConditionDef[] {
  return [...content.conditions.values()].filter((def) => def.role === role);
}

export function conditionsOn(content: RulesContent, self: Creature): (ConditionDef & { readonly source?: string })[] {
  const active = self.conditions.map(({ id, source }) => ({ ...entry(content.conditions, id), source }));
  const fallen = self.life.state === "dying" || self.life.state === "stable";
  return fallen ? [...active, ...conditionsWithRole(content, "fallen")] : active;
}
