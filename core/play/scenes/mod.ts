/** Moments of the story that wait on a choice, and its endings. */
import type { System } from "../system.ts";
import { keepUpScenes } from "./opening.ts";

export { checkScenes, isScenesCommand, type ScenesCommand } from "./commands.ts";
export type { ScenesContent } from "./content.ts";
export type { ScenesEvent } from "./events.ts";
export { firstScenesState, type ScenesState } from "./state.ts";
export { type ScenesView, scenesView } from "./view.ts";

export const scenes: System = { onStock: keepUpScenes };
