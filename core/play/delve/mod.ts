/** Going under the ground: stairs, locks, secret doors, caches, climbs, hazards and lore. */
import type { Game } from "../game.ts";
import type { System } from "../system.ts";
import { noteClearing, noteDepth } from "./progress.ts";
import { noticeSecrets } from "./secrets.ts";
import { passPiles } from "./spoils.ts";
import { floorUnderfoot } from "./state.ts";

export { checkDelve, type DelveCommand, isDelveCommand } from "./commands.ts";
export type { DelveContent } from "./content.ts";
export type { DelveEvent } from "./events.ts";
export { meetHazards } from "./hazards.ts";
export { isCleared } from "./progress.ts";
export { type DelveState, firstDelveState } from "./state.ts";
export { type DelveView, delveView } from "./view.ts";

export const delve: System = {
  onStock(game: Game): void {
    if (game.state.fight) return;
    noteClearing(game);
    const here = floorUnderfoot(game);
    if (!here) return;
    noteDepth(game, here);
    noticeSecrets(game, here);
    passPiles(game, here);
  },
};
