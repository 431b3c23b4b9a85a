export const DELVE_ICONS = [] as const;
