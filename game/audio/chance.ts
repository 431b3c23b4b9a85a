import { unit } from "../../core/math/hash.ts";
import { sequence } from "../../core/math/seed.ts";

/** Fractions in [0, 1). Sound has streams of its own, and never touches the game's dice. */
export type Chance = () => number;

export function chanceFrom(key: number): Chance {
  const next = sequence(key);
  return () => unit(next());
}

export function oneOf<T>(chance: Chance, options: readonly T[]): T {
  return options[Math.floor(chance() * options.length)]!;
}

/** A factor within `spread` of 1. */
export function about(chance: Chance, spread: number): number {
  return 1 + spread * (2 * chance() - 1);
}
