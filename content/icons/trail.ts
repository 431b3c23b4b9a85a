export const TRAIL_ICONS = [] as const;
