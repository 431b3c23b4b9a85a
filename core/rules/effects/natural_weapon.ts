import type { Dice } from "../../math/dice.ts";
import type { DamageType } from "../damage_types.ts";

export const BODY_PARTS = ["fangs", "claws", "hooves", "antlers", "horns"] as const;

export type BodyPart = typeof BODY_PARTS[number];

export interface NaturalWeapon {
  readonly name: string;
  readonly icon: string;
  readonly damage: Dice;
  readonly type: DamageType;
  /** What an enhancer for it goes on. */
  readonly part?: BodyPart;
  /** At each of these its die is a size larger. */
  readonly scaling_levels: readonly number[];
}

const LARGEST_DIE = 12;

/** A d12 grows into 2d8. */
export function naturalDice({ damage, scaling_levels }: NaturalWeapon, level: number): Dice {
  return scaling_levels.filter((from) => from <= level).reduce(
    (dice) =>
      dice.sides < LARGEST_DIE ? { ...dice, sides: dice.sides + 2 } : { ...dice, count: 2 * dice.count, sides: 8 },
    damage,
  );
}
