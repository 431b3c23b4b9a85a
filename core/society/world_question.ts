import type { Season } from "../world/clock.ts";

/** The questions of the predicate language that only a whole game can answer. They are about where the party is. */
export type WorldQuestion =
  | { readonly test: "weather_is" | "biome_is"; readonly among: readonly string[] }
  | { readonly test: "season_is"; readonly among: readonly Season[] }
  /** The danger zone, the party's level, and how many are in it. */
  | { readonly test: "danger_from" | "level_from" | "party_from"; readonly from: number }
  | { readonly test: "mounted" | "underground" }
  /** One of the codex's counters. */
  | { readonly test: "tally"; readonly of: string; readonly from: number };
