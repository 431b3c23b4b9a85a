import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const DELVE_TYPES = ["delve_command"] as const;

export function delveMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof DELVE_TYPES[number]> {
  return { delve_command: [0, () => ({ type: "delve_command" })] };
}
