/** Challenge ratings. A template's follows from its XP, so the two cannot disagree. */

const BELOW_ONE: readonly (readonly [rating: number, xp: number])[] = [[0, 0], [1 / 8, 25], [1 / 4, 50], [1 / 2, 100]];
// deno-fmt-ignore
const FROM_ONE = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
  15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
];
const RATINGS = [...BELOW_ONE, ...FROM_ONE.map((xp, index) => [index + 1, xp] as const)];

export function challengeOf(xp: number): number {
  return RATINGS.findLast(([, least]) => xp >= least)![0];
}

export function xpForChallenge(rating: number): number {
  return RATINGS.findLast(([least]) => rating >= least)![1];
}

export function formatChallenge(rating: number): string {
  return rating > 0 && rating < 1 ? `1/${1 / rating}` : String(rating);
}

export const DIFFICULTIES = ["easy", "medium", "hard", "deadly"] as const;

export type Difficulty = typeof DIFFICULTIES[number];
