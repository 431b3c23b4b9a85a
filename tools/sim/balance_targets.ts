/** What the classes are tuned to. */
import { DIFFICULTIES } from "../../core/rules/challenge.ts";
import type { Standings } from "./balance.ts";

const MEDIUM_AT_LEAST = 0.9;
const DEADLY = { least: 0.35, most: 0.75 };
const MOST_FROM_MEAN = 0.12;
/** In deadly fights, over the companions alone. */
const LEAST_OVER_EMPTY = 0.15;

export function points(share: number): number {
  return Math.round(100 * share);
}

/** In words, each target that a level misses. */
export function missesAt({ level, classes, mean, empty }: Standings): string[] {
  return Object.entries(classes).flatMap(([id, rates]) =>
    [
      rates.medium < MEDIUM_AT_LEAST && `wins only ${points(rates.medium)}% of medium fights`,
      (rates.deadly < DEADLY.least || rates.deadly > DEADLY.most) && `wins ${points(rates.deadly)}% of deadly fights`,
      ...DIFFICULTIES.map((difficulty) => {
        const gap = points(Math.abs(rates[difficulty] - mean[difficulty]));
        return gap > points(MOST_FROM_MEAN) && `is ${gap} points from the mean in ${difficulty} fights`;
      }),
      rates.deadly - empty.deadly < LEAST_OVER_EMPTY &&
      `adds only ${points(rates.deadly - empty.deadly)} points to an empty place in deadly fights`,
    ].filter(Boolean).map((miss) => `At level ${level}, ${id} ${miss}.`)
  );
}
