import { below, mix, mixText } from "./hash.ts";
import { type Seed, streamKey } from "./seed.ts";

/** `count`d`sides` + `bonus`. A flat number has a count of 0. */
export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** Rolls one die. */
export type Roller = (sides: number) => number;

export const MAX_DICE = 100;
export const MAX_SIDES = 100;

const NOTATION = /^(?:(\d{0,3})d(\d{1,3})([+-]\d{1,3})?|(\d{1,3}))$/;

/** Reads `2d6+3`, `d8` or `4`, in any case and spacing, and with the minus sign or dash of a printed book. */
export function parseDice(text: string): Dice | undefined {
  const plain = text.toLowerCase().replace(/[\u2212\u2013]/g, "-");
  const match = NOTATION.exec(plain.replace(/\s*([d+-])\s*/g, "$1").trim());
  if (!match) return undefined;
  if (match[4]) return { count: 0, sides: 1, bonus: Number(match[4]) };
  const dice = { count: Number(match[1] || 1), sides: Number(match[2]), bonus: Number(match[3] ?? 0) };
  return dice.count >= 1 && dice.count <= MAX_DICE && dice.sides >= 1 && dice.sides <= MAX_SIDES ? dice : undefined;
}

export function formatDice({ count, sides, bonus }: Dice): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export function rollEach(roll: Roller, count: number, sides: number): number[] {
  const faces: number[] = [];
  for (let i = 0; i < count; i++) faces.push(roll(sides));
  return faces;
}

export function rollTotal(roll: Roller, dice: Dice): number {
  return sum(rollEach(roll, dice.count, dice.sides)) + dice.bonus;
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/**
 * Each roll is the hash of (seed, stream, key, count of rolls so far). The count lives in `counter`, which is saved,
 * so a game resumes on the very next die.
 */
export function countedRoller(seed: Seed, stream: string, key: string, counter: { rolls: number }): Roller {
  const base = mixText(streamKey(seed, stream), key);
  return (sides) => below(mix(base, counter.rolls++), sides) + 1;
}
