/** What the party has learnt of creatures, and what it has achieved. */
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { System } from "../system.ts";
import { awardAchievements } from "./achievements.ts";
import { studyFoes } from "./bestiary.ts";
import { watchBlows } from "./one_hit.ts";
import { countEvent } from "./tallies.ts";

export { checkCodex, type CodexCommand, isCodexCommand } from "./commands.ts";
export type { CodexContent } from "./content.ts";
export type { CodexEvent } from "./events.ts";
export { type CodexState, firstCodexState } from "./state.ts";
export { type CodexView, codexView } from "./view.ts";

export const codex: System = {
  onEvent(game: Game, event: GameEvent): void {
    if (event.type === "moved") return;
    studyFoes(game, event);
    watchBlows(game, event);
    countEvent(game, event);
  },
  onStock: (game) => awardAchievements(game),
};
