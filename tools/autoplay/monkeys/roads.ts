import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const ROADS_TYPES = ["roads_command"] as const;

export function roadsMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof ROADS_TYPES[number]> {
  return { roads_command: [0, () => ({ type: "roads_command" })] };
}
