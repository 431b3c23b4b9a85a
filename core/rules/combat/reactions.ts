import type { RulesContent } from "../content.ts";
import type { Creature } from "../creature.ts";
import { hasFlag, isAble, traitsOf } from "../effects/influences.ts";
import type { Battle } from "../scene.ts";
import { combatantOf } from "./fight.ts";

export const OPPORTUNITY_ATTACK = "Opportunity attack";

/** The names of a creature's reactions. Each is automatic unless its owner withholds it. */
export function reactionsOf(content: RulesContent, self: Creature): string[] {
  const traits = traitsOf(content, self).filter(({ triggers }) => triggers.some(({ reaction }) => reaction));
  return [OPPORTUNITY_ATTACK, ...traits.map(({ name }) => name)];
}

export function canReact({ content, fight }: Battle, self: Creature, reaction: string): boolean {
  return combatantOf(fight, self)?.reaction === true && isAble(content, self) &&
    !hasFlag(content, self, "no_reactions") && !self.tactics?.withheld.includes(reaction);
}
