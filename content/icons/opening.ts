export const OPENING_ICONS = [] as const;
