import type { DamageType } from "../../rules/damage_types.ts";

export interface Sighting {
  slain: number;
  /** The types of damage that the party has seen one take. */
  readonly tried: DamageType[];
}

export interface CodexState {
  readonly tallies: Record<string, number>;
  /** By template. */
  readonly beasts: Record<string, Sighting>;
  /** By achievement, when it was earned. */
  readonly earned: Record<string, number>;
  /** The id of the achievement whose title the hero bears. */
  title: string | null;
  /** Foes that have been hurt in this fight, though they may have been healed since. */
  chipped: string[];
  /** Foes that were unhurt as the party's present attack or power began. */
  whole: string[];
}

export function firstCodexState(): CodexState {
  return { tallies: {}, beasts: {}, earned: {}, title: null, chipped: [], whole: [] };
}
