export const ENGINE_ICONS = [] as const;
