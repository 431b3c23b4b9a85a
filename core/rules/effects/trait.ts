import type { Effect } from "./effect.ts";
import type { Grants } from "./grants.ts";
import type { Modifier } from "./modifier.ts";
import type { NaturalWeapon } from "./natural_weapon.ts";
import type { Predicate } from "./predicate.ts";

/** What can happen to a creature. All but the first three, and `died`, have another party. */
export const OCCASIONS = [
  "fight_start",
  "turn_start",
  "turn_end",
  /** It has made an attack roll, or used a power against a foe. */
  "attack",
  "hit",
  "miss",
  "kill",
  /** Someone is about to roll an attack against it. */
  "attacked",
  "hit_by",
  "missed_by",
  "damaged",
  /** A foe has hit an ally whom it can see. */
  "ally_hit",
  /** It has dropped to 0 HP, and stays up if it is healed. */
  "felled",
  "died",
] as const;

export const TRIGGER_TARGETS = ["other", "self", "nearest_foe", "foes", "allies"] as const;

export type Occasion = typeof OCCASIONS[number];

/** Effects that happen by themselves. */
export interface Trigger {
  readonly on: Occasion;
  readonly when?: Predicate;
  /** `other` is the other party, or the owner when there is none. */
  readonly target: typeof TRIGGER_TARGETS[number];
  /** How far `nearest_foe`, `foes` and `allies` reach. Left out, as far as it sees. */
  readonly radius?: number;
  /** Whether it takes the owner's reaction. */
  readonly reaction: boolean;
  readonly once_per?: "turn" | "round" | "fight";
  readonly effects: readonly Effect[];
}

/** Anything that changes the rules for whoever is under it. */
export interface Influence {
  readonly name: string;
  readonly modifiers: readonly Modifier[];
  readonly triggers: readonly Trigger[];
}

/** An influence on others, for as long as its owner is up and they are near. */
export interface Aura extends Omit<Influence, "name"> {
  readonly radius: number;
  readonly affects: "allies" | "foes";
}

/** A lasting part of a creature. What it does is told from its mechanics, never written by hand. */
export interface Trait extends Influence {
  readonly id: string;
  /** Flavour only. */
  readonly description?: string;
  /** It is meant to do nothing. */
  readonly flavour?: boolean;
  readonly aura?: Aura;
  /** Ids of the powers that it grants. */
  readonly powers: readonly string[];
  readonly natural_weapon?: NaturalWeapon;
  /** Only on the traits of characters and their gear. */
  readonly grants?: Grants;
}

/** A trait that the rules make up, rather than a pack. */
export function plainTrait(name: string, modifiers: readonly Modifier[] = []): Trait {
  return { id: name, name, modifiers, triggers: [], powers: [] };
}
