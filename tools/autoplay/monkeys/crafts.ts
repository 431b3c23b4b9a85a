import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const CRAFTS_TYPES = ["crafts_command"] as const;

export function craftsMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof CRAFTS_TYPES[number]> {
  return { crafts_command: [0, () => ({ type: "crafts_command" })] };
}
