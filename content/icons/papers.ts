export const PAPERS_ICONS = [] as const;
