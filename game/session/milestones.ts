/** What is worth an autosave at once. */
import type { Game, GameEvent } from "@theriapolis/core";
import { heroOf } from "../../core/play/game.ts";
import { FEATURES } from "./features/features.ts";

const MILESTONES: readonly GameEvent["type"][] = ["journey_ended", "fight_ended", "discovered", "rested"];

export function isMilestone({ type }: GameEvent): boolean {
  return MILESTONES.includes(type) || FEATURES.some(({ milestones }) => milestones?.includes(type));
}

/** It changes when the hero goes through the door of a building. */
export function roofOver(game: Game): string | undefined {
  const { x, y } = heroOf(game).at;
  return game.state.journey ? undefined : game.ground.buildingAt(x, y)?.id;
}
