/** Gathering at nodes, each by a minigame, and crafting by recipes. */
import type { System } from "../system.ts";

export { checkCrafts, type CraftsCommand, isCraftsCommand } from "./commands.ts";
export type { CraftsContent } from "./content.ts";
export type { CraftsEvent } from "./events.ts";
export { type CraftsState, firstCraftsState } from "./state.ts";
export { type CraftsView, craftsView } from "./view.ts";

/** Nodes regrow by the clock, so there is nothing to follow. */
export const crafts: System = {};
