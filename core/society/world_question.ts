import type { Season } from "../world/clock.ts";
import type { PlaceDef } from "./people/places.ts";

/** A building or a tile of an authored town. */
export interface TownSpot extends PlaceDef {
  readonly town: string;
}

/** About what fills one of the roles of the quest that asks, or a role such as `trail.clerk` of another. */
export interface RoleQuestion {
  readonly test: "cleared" | "looted" | "beaten" | "holding" | "reached" | "talking" | "visiting";
  readonly role: string;
}

export interface QuestQuestion {
  readonly test: "quest";
  readonly quest: string;
  readonly is: "begun" | "active" | "done" | "failed";
  /** One that it has been through, or if it is `active`, the one that it is at. */
  readonly stage?: string;
}

/** The questions of the predicate language that only a whole game can answer. */
export type WorldQuestion =
  | RoleQuestion
  | QuestQuestion
  /** Where the party is. */
  | { readonly test: "weather_is" | "biome_is"; readonly among: readonly string[] }
  | { readonly test: "season_is"; readonly among: readonly Season[] }
  /** The danger zone, the party's level, and how many are in it. */
  | { readonly test: "danger_from" | "level_from" | "party_from"; readonly from: number }
  | { readonly test: "mounted" | "underground" }
  /** The hero is in the building, or within so many tiles of the spot's tile. */
  | { readonly test: "at"; readonly spot: TownSpot; readonly within: number }
  | { readonly test: "has_paper"; readonly paper: string }
  | { readonly test: "with_companion"; readonly companion: string }
  /** The story has come to one of these endings, or with none listed, to any. */
  | { readonly test: "ending"; readonly among: readonly string[] }
  /** One of the codex's counters. */
  | { readonly test: "tally"; readonly of: string; readonly from: number };
