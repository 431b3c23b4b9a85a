/** Which quest the player is following, and its next step. The panels and the map agree on both. */
import type { ObjectiveView, QuestView, View } from "@theriapolis/core";

export function trackedIn({ quests: { active, tracked } }: View): QuestView | undefined {
  return active.find(({ id }) => id === tracked);
}

export function nextStepOf({ objectives }: QuestView): ObjectiveView | undefined {
  return objectives.find(({ leads }) => leads.some(({ isFollowed }) => isFollowed)) ??
    objectives.find(({ isMet }) => !isMet);
}
