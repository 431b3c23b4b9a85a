export const MAX_LEVEL = 20;
export const SUBCLASS_LEVEL = 3;
/** Each of these brings two ability points, or a talent. */
export const IMPROVEMENT_LEVELS: readonly number[] = [4, 8, 12, 16, 19];

/** The experience needed for each level, from 1. */
const THRESHOLDS = [
  0,
  300,
  900,
  2700,
  6500,
  14000,
  23000,
  34000,
  48000,
  64000,
  85000,
  100000,
  120000,
  140000,
  165000,
  195000,
  225000,
  265000,
  305000,
  355000,
];

export function xpForLevel(level: number): number {
  return THRESHOLDS[Math.min(level, MAX_LEVEL) - 1]!;
}

export function levelForXp(xp: number): number {
  return THRESHOLDS.findLastIndex((needed) => xp >= needed) + 1;
}

export function proficiencyBonus(level: number): number {
  return 2 + Math.floor((level - 1) / 4);
}
