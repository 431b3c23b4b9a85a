import type { Feature } from "./feature.ts";

export const quests: Feature = {
  headlines: ["quest_begun", "objective_met", "quest_moved", "quest_completed", "quest_failed", "site_revealed"],
  milestones: ["quest_begun", "quest_completed"],
  heed(session, events): void {
    if (events.some(({ type }) => type === "board_read")) session.open("contracts");
  },
};
