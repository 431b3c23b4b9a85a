import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import { type Makers, picker } from "../makers.ts";

export const TRAPS_TYPES = ["disarm"] as const;

export function trapsMakers(_game: Game, { traps, hero }: View, roll: Roller): Makers<typeof TRAPS_TYPES[number]> {
  const weight = traps.known.length > 0 ? 3 : 1;
  return { disarm: [weight, () => ({ type: "disarm", at: (picker(roll)(traps.known) ?? hero).at })] };
}
