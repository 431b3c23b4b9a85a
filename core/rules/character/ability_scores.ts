/** The three ways of coming by six scores. */
import { rollEach, sum } from "../../math/dice.ts";
import { below, mix, mixText } from "../../math/hash.ts";
import { type Seed, streamKey } from "../../math/seed.ts";
import { ABILITIES, type Ability, type Scores, scoresFrom } from "../abilities.ts";
import { plural } from "../words.ts";
import type { ClassDef } from "./definitions.ts";

const STANDARD_ARRAY: readonly number[] = [15, 14, 13, 12, 10, 8];
export const POINT_BUDGET = 27;
/** The scores that can be bought, and the price of each. */
export const POINT_COSTS: ReadonlyMap<number, number> = new Map(
  [0, 1, 2, 3, 4, 5, 7, 9].map((cost, step) => [8 + step, cost]),
);

/** `key` comes from `rollKey`, and fixes how the dice fell. */
export type Scoring = { readonly method: "array" | "point_buy" } | { readonly method: "roll"; readonly key: number };

/** `entropy` is anything that differs from one throw to the next, such as the time. */
export function rollKey(seed: Seed, entropy: number): number {
  return mixText(streamKey(seed, "scores"), String(entropy));
}

/** Six throws of four dice, each from its highest die to the one that is dropped. */
export function throwsFor(key: number): number[][] {
  let rolls = 0;
  return ABILITIES.map(() => rollEach((sides) => below(mix(key, rolls++), sides) + 1, 4, 6).sort((a, b) => b - a));
}

/** The scores to give out, best first. The standard array costs the whole of the points, so buying starts from it. */
export function poolOf(scoring: Scoring): readonly number[] {
  if (scoring.method !== "roll") return STANDARD_ARRAY;
  return throwsFor(scoring.key).map((dice) => sum(dice.slice(0, 3))).sort((a, b) => b - a);
}

/** What the class needs most, and then what keeps anyone alive. */
export function rankedAbilities({ primary_ability }: ClassDef): Ability[] {
  return [...new Set<Ability>([...primary_ability, "DEX", "CON", "WIS", ...ABILITIES])];
}

export function suggestedScores(classDef: ClassDef, scoring: Scoring): Scores {
  const [ranked, pool] = [rankedAbilities(classDef), poolOf(scoring)];
  return scoresFrom((ability) => pool[ranked.indexOf(ability)]!);
}

export function pointsLeft(scores: Scores): number {
  return POINT_BUDGET - sum(ABILITIES.map((ability) => POINT_COSTS.get(scores[ability]) ?? 0));
}

function whyNotBought(scores: Scores): string | undefined {
  if (!ABILITIES.every((ability) => POINT_COSTS.has(scores[ability]))) return "A bought score is from 8 to 15.";
  const left = pointsLeft(scores);
  if (left === 0) return undefined;
  return left > 0 ? `Spend ${plural(left, "more point")}.` : `That is ${plural(-left, "point")} too many.`;
}

export function whyNotScores(scoring: Scoring, scores: Scores): string | undefined {
  if (scoring.method === "point_buy") return whyNotBought(scores);
  const pool = poolOf(scoring);
  const given = ABILITIES.map((ability) => scores[ability]).sort((a, b) => b - a);
  return pool.every((score, i) => given[i] === score) ? undefined : `Use each of ${pool.join(", ")} once.`;
}
