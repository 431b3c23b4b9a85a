import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const COMPANIONS_TYPES = ["companions_command"] as const;

export function companionsMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof COMPANIONS_TYPES[number]> {
  return { companions_command: [0, () => ({ type: "companions_command" })] };
}
