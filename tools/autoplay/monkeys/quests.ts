import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const QUESTS_TYPES = ["quests_command"] as const;

export function questsMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof QUESTS_TYPES[number]> {
  return { quests_command: [0, () => ({ type: "quests_command" })] };
}
