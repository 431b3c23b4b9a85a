/** A story that is due begins, however long its roles take to fill. */
import { isSo } from "../../society/predicate.ts";
import { HOUR } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import { beginQuest } from "./progress.ts";
import { hasBegun } from "./questions.ts";

/** A search for roles is too slow to make at every step. */
const REST = HOUR;

/** Keeps a quest to be begun after a rest. A contract has only the one chance. */
export function owe({ content, state }: Game, id: string, town: string, rest = 0): void {
  if (!content.quests.get(id)?.contract) state.quests.owed[id] = { town, restsUntil: state.clock + rest };
}

/** Begins a quest, or failing that keeps it to try again. */
export function callFor(game: Game, id: string, town: string): void {
  if (beginQuest(game, id, { town }) || hasBegun(game, id)) delete game.state.quests.owed[id];
  else owe(game, id, town, REST);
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
