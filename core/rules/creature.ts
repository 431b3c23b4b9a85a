import type { Body } from "../math/grid.ts";
import type { Place } from "../world/place.ts";
import type { Scores } from "./abilities.ts";
import type { Bag } from "./items/bag.ts";
import type { Equipment } from "./items/equipment.ts";

export type Side = "party" | "hostile" | "neutral";

/** Someone with a species and a class. It is replaced rather than changed, so its sheet can be remembered. */
export interface Character {
  readonly kind: "character";
  readonly species: string;
  readonly class: string;
  readonly level: number;
  /** Before clade and species. */
  readonly scores: Scores;
  readonly equipment: Equipment;
}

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
  side: Side;
  build: Build;
  at: Footing;
  hp: number;
  life: Life;
  xp: number;
  readonly bag: Bag;
}

export function isUp(creature: Creature): boolean {
  return creature.life.state === "up";
}

export function areFoes(a: Creature, b: Creature): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}
