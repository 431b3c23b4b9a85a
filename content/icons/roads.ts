export const ROADS_ICONS = [] as const;
