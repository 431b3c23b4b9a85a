import type { Roller } from "../../core/math/dice.ts";
import type { Command } from "../../core/mod.ts";

/** For each type of command, how often to make one, and how. */
export type Makers<Type extends string> = Readonly<Record<Type, readonly [weight: number, make: () => Command]>>;

export function picker(roll: Roller): <T>(options: readonly T[]) => T | undefined {
  return (options) => options[roll(Math.max(1, options.length)) - 1];
}

export function makeOne<Type extends string>(makers: Makers<Type>, types: readonly Type[], roll: Roller): Command {
  return picker(roll)(types.flatMap((type) => Array.from({ length: makers[type][0] }, () => makers[type][1])))!();
}
