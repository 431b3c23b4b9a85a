import type { Roller } from "../../../core/math/dice.ts";
import { type Game, observeBoard, type View } from "../../../core/mod.ts";
import { type Makers, picker } from "../makers.ts";

export const QUESTS_TYPES = ["read_board", "take_contract", "hand_in", "abandon_quest", "track_quest"] as const;

export function questsMakers(game: Game, view: View, roll: Roller): Makers<typeof QUESTS_TYPES[number]> {
  const pick = picker(roll);
  const quest = () => pick(view.quests.active)?.id ?? "nothing";
  return {
    read_board: [1, () => ({ type: "read_board" })],
    take_contract: [
      1,
      () => ({ type: "take_contract", offer: pick(observeBoard(game)?.offers ?? [])?.id ?? "nothing" }),
    ],
    hand_in: [1, () => ({ type: "hand_in", quest: quest() })],
    abandon_quest: [1, () => ({ type: "abandon_quest", quest: quest() })],
    track_quest: [1, () => ({ type: "track_quest", quest: quest() })],
  };
}
