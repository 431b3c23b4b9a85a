import type { Body } from "../math/grid.ts";
import type { Place } from "../world/place.ts";
import type { Tactics } from "./ai/gambit.ts";
import type { Character } from "./character/character.ts";
import type { ActiveCondition } from "./conditions/condition.ts";
import type { RulesContent } from "./content.ts";
import type { Bag } from "./items/bag.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { sheetOf } from "./sheet.ts";

export type Side = "party" | "hostile" | "neutral";

/** What a creature's numbers come from. */
export type Build = Character | { readonly kind: "template"; readonly template: string };

/** Where a creature stands, and how wide it is there: narrower than its size when it is squeezing. */
export interface Footing extends Place, Body {
  readonly span: number;
}

export type Life =
  | { readonly state: "up" | "stable" | "dead" }
  | { readonly state: "dying"; readonly successes: number; readonly failures: number };

/** Heroes, foes and townspeople alike. */
export interface Creature {
  readonly id: string;
  name: string;
  /** Those who share a group fight together. */
  readonly group: string;
  /** Whoever yields or gets away in a fight becomes neutral. */
  side: Side;
  build: Build;
  at: Footing;
  hp: number;
  /** Lost before HP, and never healed. */
  tempHp: number;
  mp: number;
  life: Life;
  conditions: readonly ActiveCondition[];
  /** Uses spent, by power. */
  readonly spent: Record<string, number>;
  /** The name of the power that it is keeping up. */
  concentrating: string | null;
  /** Who called it into this fight, and whether it lasts only while they concentrate. */
  readonly summoned: { readonly by: string; readonly bound: boolean } | null;
  /** How a member of the party fights. Anyone else follows its template's behaviour. */
  tactics: Tactics | null;
  xp: number;
  /** Levels that a rest has made ready, and that are yet to be taken. */
  levelsDue: number;
  /** Whether it takes them without asking. */
  levelsItself: boolean;
  hitDiceSpent: number;
  readonly bag: Bag;
}

/** A rested, unhurt creature with nothing in its bag. */
export function makeCreature(
  content: RulesContent,
  { id, name, group, side, build, at }: Pick<Creature, "id" | "name" | "group" | "side" | "build" | "at">,
): Creature {
  const { maxHp, maxMp } = sheetOf(content, build);
  return {
    id,
    name,
    group,
    side,
    build,
    at,
    hp: maxHp,
    tempHp: 0,
    mp: maxMp,
    life: { state: "up" },
    conditions: [],
    spent: {},
    concentrating: null,
    summoned: null,
    tactics: null,
    xp: 0,
    levelsDue: 0,
    levelsItself: false,
    hitDiceSpent: 0,
    bag: [],
  };
}

export function isUp(creature: Creature): boolean {
  return creature.life.state === "up";
}

export function isAlive(creature: Creature): boolean {
  return creature.life.state !== "dead";
}

export function areFoes(a: Creature, b: Creature): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}

/** Nobody is their own ally. */
export function areAllies(a: Creature, b: Creature): boolean {
  return a.side === b.side && a.id !== b.id;
}

export function whyDown(creature: Creature): Refusal | undefined {
  return isUp(creature) ? undefined : refuse(`${creature.name} is down.`);
}
