import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import { type Makers, picker } from "../makers.ts";

export const SCENES_TYPES = ["answer_scene", "put_off_scene", "open_scene"] as const;

export function scenesMakers(_game: Game, view: View, roll: Roller): Makers<typeof SCENES_TYPES[number]> {
  const { scenes: { open }, quests: { active } } = view;
  const pick = picker(roll);
  const seldom = Number(roll(8) === 1);
  return {
    answer_scene: [open ? 60 : seldom, () => ({ type: "answer_scene", choice: pick(open?.choices ?? [])?.id ?? "" })],
    put_off_scene: [open ? 10 : seldom, () => ({ type: "put_off_scene" })],
    open_scene: [seldom, () => ({ type: "open_scene", quest: pick(active)?.id ?? "nothing" })],
  };
}
