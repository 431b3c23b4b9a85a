/** The weapons and shields that the member whose turn it is could take in hand. */
import { swapCost } from "../../rules/combat/actions.ts";
import { activeCreature } from "../../rules/combat/fight.ts";
import { holdingsOf } from "../../rules/items/holdings.ts";
import { sheetOf } from "../../rules/sheet.ts";
import type { Game } from "../game.ts";
import { type Belonging, belongingOf } from "./belongings.ts";
import { playersBattle } from "./choices.ts";

export interface Swap {
  readonly thing: Belonging;
  /** Of putting it in its usual slot now. */
  readonly cost: "free" | "action";
}

/** There are none unless it is the player's turn. */
export function swapsOf(game: Game): Swap[] {
  const battle = playersBattle(game);
  if (!battle) return [];
  const self = activeCreature(battle);
  const sheet = sheetOf(battle.content, self.build);
  return holdingsOf(self).map((holding) => belongingOf(battle.content, sheet, holding))
    .filter(({ which, item }) => typeof which === "number" && (item.kind === "weapon" || item.kind === "shield"))
    .map((thing) => ({ thing, cost: swapCost(battle, self, thing.item) }));
}
