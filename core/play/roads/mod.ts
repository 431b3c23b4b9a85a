/** What happens on the road, and the ways of not walking it. */
import type { Game } from "../game.ts";
import type { System } from "../system.ts";
import { meetEvent } from "./meeting.ts";
import { quietRoads } from "./safety.ts";

export { checkRoads, isRoadsCommand, type RoadsCommand } from "./commands.ts";
export type { RoadsContent } from "./content.ts";
export type { RoadsEvent } from "./events.ts";
export { firstRoadsState, type RoadsState } from "./state.ts";
export { type RoadsView, roadsView } from "./view.ts";

export const roads: System = {
  onStock(game: Game): void {
    for (const event of game.events) if (event.type === "dungeon_cleared") quietRoads(game, event.id);
    // Whoever was waiting for an answer does not stay to watch a fight.
    if (game.state.fight) game.state.roads.pending = null;
    else if (game.events.some(({ type }) => type === "travelled")) meetEvent(game);
  },
};
