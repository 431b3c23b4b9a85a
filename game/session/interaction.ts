import type { Interaction, View } from "@theriapolis/core";
import { samePoint } from "../../core/math/grid.ts";
import { listGoods } from "../../core/play/narrate/goods.ts";
import { percent } from "../words.ts";
import type { Pilot } from "./pilot.ts";

/** What to call something within reach, and how to go about it. A pile of several things is opened to pick from. */
export function errandOf(
  { piles }: View,
  { label, at, command, odds, hint }: Interaction,
): { readonly label: string; readonly lines: readonly string[]; readonly act: (pilot: Pilot) => void } {
  const pile = command.type === "take" ? piles.find((pile) => samePoint(pile.at, at)) : undefined;
  const isSeveral = pile !== undefined && pile.goods.length > 1;
  return {
    label: pile?.body
      ? `Search ${pile.body}`
      : isSeveral
      ? "Take from the pile"
      : odds
      ? `${label} ${percent(odds.chance)}`
      : label,
    lines: [
      ...pile && (pile.body || isSeveral) ? [listGoods(pile.goods)] : [],
      ...odds ? [`${odds.by}'s ${odds.skill}`, ...odds.reasons] : [],
      ...hint ? [hint] : [],
    ],
    act: (pilot) => isSeveral ? pilot.session.showMember("bag", undefined, at) : pilot.order(command),
  };
}
