export const MASON_ICONS = [] as const;
