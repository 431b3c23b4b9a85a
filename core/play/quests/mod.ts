/** Quests, and the contracts that towns offer. */
import type { System } from "../system.ts";
import { nameLeaders } from "./bands.ts";
import { earnRenownFor } from "./renown.ts";
import { keepUpQuests, trackQuestAt } from "./upkeep.ts";

export { checkQuests, isQuestsCommand, type QuestsCommand } from "./commands.ts";
export type { QuestsContent } from "./content.ts";
export type { QuestsEvent } from "./events.ts";
export { callFor } from "./owing.ts";
export { firstQuestsState, type QuestsState } from "./state.ts";
export { type QuestsView, questsView } from "./view.ts";

export const quests: System = {
  onStock(game): void {
    for (const event of game.events) {
      if (event.type === "dungeon_cleared") earnRenownFor(game, event.id);
      if (event.type === "fight_ended") nameLeaders(game);
      if (event.type === "dungeon_entered") trackQuestAt(game, event.id);
    }
    keepUpQuests(game);
  },
};
