export const TRAPS_ICONS = [] as const;
