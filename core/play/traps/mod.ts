/** Traps: finding them, disarming them and setting them off. */
import type { Checked } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import type { System } from "../system.ts";
import { sleepOffCarried } from "./carried.ts";
import { checkDisarm, type TrapsCommand } from "./disarming.ts";
import { feelTrapsUnderfoot } from "./treading.ts";

export { carriedBadges } from "./carried.ts";
export type { TrapsContent } from "./content.ts";
export { isTrapsCommand, type TrapsCommand } from "./disarming.ts";
export type { TrapsEvent } from "./events.ts";
export { firstTrapsState, type TrapsState } from "./state.ts";
export { meetTraps } from "./treading.ts";
export { type TrapsView, trapsView, type TrapView } from "./view.ts";

export const traps: System = {
  onStock(game: Game): void {
    sleepOffCarried(game);
    feelTrapsUnderfoot(game);
  },
};

export function checkTraps(game: Game, { at }: TrapsCommand): Checked {
  return checkDisarm(game, at);
}
