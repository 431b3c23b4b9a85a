export const PAINTER_ICONS = [] as const;
