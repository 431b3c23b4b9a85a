/** Gathers everything that a creature is under: its traits, its conditions, and the auras round it. */
import { distance } from "../../math/grid.ts";
import { conditionsOn } from "../conditions/condition.ts";
import type { RulesContent } from "../content.ts";
import { areAllies, areFoes, type Creature, isUp } from "../creature.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { sheetOf } from "../sheet.ts";
import type { Flag } from "./modifier.ts";
import type { Setting } from "./predicate.ts";
import type { Influence, Trait } from "./trait.ts";

/** An influence, and the id of whoever else it comes from. */
export interface Sourced extends Influence {
  readonly source?: string;
}

type Traits = readonly (Trait & Sourced)[];

/** Keyed by a creature's list of conditions, which is replaced rather than changed. */
const remembered = new WeakMap<object, { readonly own: Traits; readonly all: Traits }>();

export function traitsOf(content: RulesContent, self: Creature): Traits {
  const { traits: own } = sheetOf(content, self.build);
  if (!isUp(self)) return [...own, ...conditionsOn(content, self)];
  if (self.conditions.length === 0) return own;
  let known = remembered.get(self.conditions);
  if (known?.own !== own) {
    remembered.set(self.conditions, known = { own, all: [...own, ...conditionsOn(content, self)] });
  }
  return known.all;
}

/** Its own traits and conditions come first, and then the auras. */
export function influencesOn({ content, creatures }: Setting, self: Creature): readonly Sourced[] {
  let found: readonly Sourced[] = traitsOf(content, self);
  for (const other of creatures) {
    if (other.id === self.id || !isUp(other)) continue;
    if (other.conditions.length === 0 && !sheetOf(content, other.build).hasAura) continue;
    for (const { name, aura } of traitsOf(content, other)) {
      if (!aura || distance(self.at, other.at) > aura.radius) continue;
      if (!(aura.affects === "allies" ? areAllies : areFoes)(self, other)) continue;
      // Two auras of one name do not add up.
      if (found.some((influence) => influence.name === name && influence.source)) continue;
      found = [...found, { name, modifiers: aura.modifiers, triggers: aura.triggers, source: other.id }];
    }
  }
  return found;
}

/** The name of the trait or condition that gives a creature a flag. */
export function flaggedBy(content: RulesContent, self: Creature, flag: Flag): string | undefined {
  for (const { name, modifiers } of traitsOf(content, self)) {
    for (const modifier of modifiers) if (modifier.type === "flag" && modifier.flag === flag) return name;
  }
  return undefined;
}

export function hasFlag(content: RulesContent, self: Creature, flag: Flag): boolean {
  return flaggedBy(content, self, flag) !== undefined;
}

export function whyHeld(content: RulesContent, self: Creature): Refusal | undefined {
  const held = flaggedBy(content, self, "no_movement");
  return held === undefined ? undefined : refuse(`${self.name} is ${held.toLowerCase()}, and cannot move.`);
}

/** Whether a creature is on its feet, in the fight, and able to act. */
export function isAble(content: RulesContent, self: Creature): boolean {
  return isUp(self) && self.side !== "neutral" && !hasFlag(content, self, "no_actions");
}
