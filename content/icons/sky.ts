export const SKY_ICONS = [] as const;
