/** Authored companions: who they are, what they say, and where they wait. */
import type { Creature } from "../../rules/creature.ts";
import type { Checked } from "../../rules/refusal.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import type { System } from "../system.ts";
import { admitLatecomers, passMilestone, spendMinuteTogether } from "./joining.ts";
import { checkFetch, checkLodge } from "./lodging.ts";
import { speakUp } from "./promptings.ts";
import { companionOf } from "./state.ts";
import { checkChat } from "./voices.ts";

export type { CompanionsContent } from "./content.ts";
export type { CompanionsEvent } from "./events.ts";
export { recruit } from "./joining.ts";
export { type CompanionsState, firstCompanionsState } from "./state.ts";
export { type CompanionsView, companionsView } from "./view.ts";

export type CompanionsCommand =
  /** Asks a companion what is on their mind. */
  | { readonly type: "chat" }
  /** Leaves a member at the inn. */
  | { readonly type: "lodge" }
  /** Takes up someone who is waiting, and may leave a member `instead`. */
  | { readonly type: "fetch"; readonly lodger: string; readonly instead?: string };

export const companions: System = {
  onMinute: (game: Game): void => spendMinuteTogether(game),
  onEvent(game: Game, event: GameEvent): void {
    if (event.type !== "fight_ended") return;
    for (const { id, fate } of event.members) {
      const def = fate === "died" && companionOf(game, id);
      if (def) passMilestone(game, def, "death");
    }
  },
  onStock(game: Game): void {
    admitLatecomers(game);
    speakUp(game);
  },
};

export const isCompanionsCommand = guardOf<CompanionsCommand>({ chat: true, lodge: true, fetch: true });

export function checkCompanions(game: Game, member: Creature, command: CompanionsCommand): Checked {
  switch (command.type) {
    case "chat":
      return checkChat(game, member);
    case "lodge":
      return checkLodge(game, member);
    case "fetch":
      return checkFetch(game, command.lodger, command.instead);
  }
}
