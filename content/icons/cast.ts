export const CAST_ICONS = [] as const;
