/** Choices made from a run of hashes. */
import { below, pickOne } from "./hash.ts";

/** The hash for the next choice. */
export type Next = () => number;

export function pick<T>(next: Next, options: readonly T[]): T | undefined {
  return pickOne(next(), options);
}

/** A whole number. Both ends are possible. */
export function between(next: Next, least: number, most: number): number {
  return least + below(next(), most - least + 1);
}

export function chance(next: Next, percent: number): boolean {
  return below(next(), 100) < percent;
}
