import type { Creature } from "../../rules/creature.ts";
import type { Game } from "../game.ts";
import { ownerOf } from "../quests/holders.ts";

export function isBoundToYield(game: Game, { group, summoned }: Creature): boolean {
  return !summoned && ownerOf(game, group)?.band.yields === true;
}

/** In a brawl, townspeople never strike to kill, and the party does only if it has said so. */
export function isShownMercy({ census, state: { law: { brawl } } }: Game, { id, side, summoned }: Creature): boolean {
  if (!brawl) return false;
  return side === "party" ? !summoned : !brawl.lethal && census.person(id) !== undefined;
}
