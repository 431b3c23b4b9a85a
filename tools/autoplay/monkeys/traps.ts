import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const TRAPS_TYPES = ["traps_command"] as const;

export function trapsMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof TRAPS_TYPES[number]> {
  return { traps_command: [0, () => ({ type: "traps_command" })] };
}
