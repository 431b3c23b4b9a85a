export const FRIENDS_ICONS = [] as const;
