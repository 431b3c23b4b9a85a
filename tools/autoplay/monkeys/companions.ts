import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import { type Makers, picker } from "../makers.ts";

export const COMPANIONS_TYPES = ["chat", "lodge", "fetch"] as const;

export function companionsMakers(_game: Game, view: View, roll: Roller): Makers<typeof COMPANIONS_TYPES[number]> {
  const pick = picker(roll);
  const member = () => pick(view.party)?.id;
  return {
    chat: [1, () => ({ type: "chat", who: member() })],
    lodge: [1, () => ({ type: "lodge", who: member() })],
    fetch: [1, () => ({
      type: "fetch",
      lodger: pick(view.companions.waiting) ?? "",
      instead: pick([undefined, member()]),
    })],
  };
}
