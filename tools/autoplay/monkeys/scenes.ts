import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const SCENES_TYPES = ["scenes_command"] as const;

export function scenesMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof SCENES_TYPES[number]> {
  return { scenes_command: [0, () => ({ type: "scenes_command" })] };
}
