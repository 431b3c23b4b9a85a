import { between, type Next, pick } from "../../math/draws.ts";
import { below, unit } from "../../math/hash.ts";
import { lerp } from "../../math/scalar.ts";
import { sequence } from "../../math/seed.ts";

/** A run of choices under one key. */
export interface Luck {
  readonly next: Next;
  /** Both ends are possible. */
  readonly whole: (low: number, high: number) => number;
  readonly between: (low: number, high: number) => number;
  readonly chance: (odds: number) => boolean;
  readonly pick: <T>(options: readonly T[]) => T | undefined;
  readonly shuffled: <T>(options: readonly T[]) => T[];
}

export function luckOf(key: number): Luck {
  const next = sequence(key);
  return {
    next,
    whole: (low, high) => between(next, low, high),
    between: (low, high) => lerp(low, high, unit(next())),
    chance: (odds) => unit(next()) < odds,
    pick: (options) => pick(next, options),
    shuffled(options) {
      const result = [...options];
      for (let last = result.length - 1; last > 0; last--) {
        const other = below(next(), last + 1);
        [result[last], result[other]] = [result[other]!, result[last]!];
      }
      return result;
    },
  };
}
