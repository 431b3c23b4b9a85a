import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const CODEX_TYPES = ["codex_command"] as const;

export function codexMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof CODEX_TYPES[number]> {
  return { codex_command: [0, () => ({ type: "codex_command" })] };
}
