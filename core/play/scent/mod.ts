/** Scent: the trails that creatures leave, following them, hiding and forging them, and what they give away. */
import type { Game } from "../game.ts";
import type { System } from "../system.ts";
import { noteAbsences } from "./absences.ts";
import { layRunawayTrails } from "./foe_trails.ts";
import { tendLaidTrails } from "./laid_trails.ts";
import { layPartyTrail } from "./party_trail.ts";
import { warnOfNoses } from "./places.ts";
import { leaveTrace, readTraces } from "./traces.ts";

export { checkScent, isScentCommand, type ScentCommand } from "./commands.ts";
export type { ScentEvent } from "./events.ts";
export { NOSES } from "./noses.ts";
export { noseWarning } from "./places.ts";
export { firstScentState, type ScentState } from "./state.ts";
export { observeScentKit, type Scent, type ScentKit, type ScentView, scentView, type Whiff } from "./view.ts";

/** It comes after the quests, so that a trail is there as soon as a stage calls for it. */
export const laying: System = { onStock: tendLaidTrails };

export const scent: System = {
  onMinute(game: Game): void {
    layPartyTrail(game);
    noteAbsences(game);
    readTraces(game);
  },
  onLearning: (game, learning) => leaveTrace(game, learning),
  onStock(game: Game): void {
    layPartyTrail(game);
    if (game.state.scent.goneNoted === null && game.state.story.begun) noteAbsences(game);
    layRunawayTrails(game);
    warnOfNoses(game);
  },
};
