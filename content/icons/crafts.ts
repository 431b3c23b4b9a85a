export const CRAFTS_ICONS = [] as const;
