export const QUESTS_ICONS = [] as const;
