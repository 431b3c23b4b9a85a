/** How someone feels, and what they make of the party. Only what has been stirred is stored. */
import { mix, mixText, pickOne } from "../../math/hash.ts";
import { clamp } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import { DAY, HOUR } from "../../world/clock.ts";
import type { Society } from "../society.ts";
import type { Person } from "./person.ts";

export const MOODS = [
  "neutral",
  "friendly",
  "guarded",
  "anxious",
  "hostile",
  "distracted",
  "resigned",
  "amused",
] as const;

export type Mood = typeof MOODS[number];

export interface Mind {
  /** Out of 100, as it was at `stressedAt`. */
  stress: number;
  stressedAt: number;
  /** For the party, from -100 to 100. */
  regard: number;
}

const EASE_PER_HOUR = 2;
/** Out of 100, the stress of someone with no contentment at all, when nothing has happened. */
const RESTING_STRESS = 30;
const REGARD = { hostile: -50, guarded: -15, friendly: 25 };
const CONTENTMENT = { low: 30, high: 65 };
const USUAL_MOODS = {
  low: ["resigned", "resigned", "guarded", "anxious", "distracted"],
  middling: ["neutral", "neutral", "distracted", "guarded", "amused", "friendly"],
  high: ["friendly", "friendly", "amused", "neutral"],
} as const;

/** It ebbs to a level set by their contentment. */
export function stressOf({ state }: Society, person: Person): number {
  const mind = state.society.minds[person.id];
  const resting = Math.round(RESTING_STRESS * (100 - person.contentment) / 100);
  return Math.max(resting, mind ? mind.stress - Math.floor(EASE_PER_HOUR * (state.clock - mind.stressedAt) / HOUR) : 0);
}

export function regardOf({ state }: Society, person: Person): number {
  return state.society.minds[person.id]?.regard ?? 0;
}

export function stir(society: Society, person: Person, { stress = 0, regard = 0 }): void {
  society.state.society.minds[person.id] = {
    stress: clamp(stressOf(society, person) + stress, 0, 100),
    stressedAt: society.state.clock,
    regard: clamp(regardOf(society, person) + regard, -100, 100),
  };
}

/** With nothing to move them, it is one of the moods that their contentment allows, and changes by the day. */
export function moodOf(society: Society, person: Person): Mood {
  const regard = regardOf(society, person);
  if (regard <= REGARD.hostile) return "hostile";
  if (3 * stressOf(society, person) >= 2 * person.tolerance) return "anxious";
  if (regard <= REGARD.guarded) return "guarded";
  if (regard >= REGARD.friendly) return "friendly";
  const { contentment } = person;
  const moods =
    USUAL_MOODS[contentment < CONTENTMENT.low ? "low" : contentment < CONTENTMENT.high ? "middling" : "high"];
  const key = mixText(streamKey(society.world.seed, "moods"), person.id);
  return pickOne(mix(key, Math.floor(society.state.clock / DAY)), moods)!;
}
