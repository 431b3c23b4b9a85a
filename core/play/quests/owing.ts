/** A story that is due begins, however long its roles take to fill. */
import { isSo } from "../../society/predicate.ts";
import { HOUR } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../people.ts";
import { beginQuest } from "./progress.ts";
import { hasBegun } from "./questions.ts";

/** A search for roles is too slow to make at every step. */
const REST = HOUR;

/** Begins a quest, or failing that keeps it to try again. A contract has only the one chance. */
export function callFor(game: Game, id: string, town: string): void {
  const { quests: { owed }, clock } = game.state;
  if (beginQuest(game, id, { town }) || hasBegun(game, id)) delete owed[id];
  else if (!game.content.quests.get(id)?.contract) owed[id] = { town, restsUntil: clock + REST };
}

export function beginThoseDue(game: Game): void {
  const { quests: { owed }, clock } = game.state;
  for (const { id, when, contract } of game.content.quests.values()) {
    const debt = owed[id];
    if (debt ? clock < debt.restsUntil : contract || !when || hasBegun(game, id)) continue;
    const occasion = occasionOf(game);
    const town = when && isSo(when, occasion) ? occasion.town : debt?.town;
    if (town) callFor(game, id, town);
  }
}
