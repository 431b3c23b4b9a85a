import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import { type Makers, picker } from "../makers.ts";

export const CODEX_TYPES = ["bear_title"] as const;

export function codexMakers(game: Game, _view: View, roll: Roller): Makers<typeof CODEX_TYPES[number]> {
  const achievement = () => picker(roll)([undefined, ...game.content.achievements.keys()]);
  return { bear_title: [1, () => ({ type: "bear_title", achievement: achievement() })] };
}
