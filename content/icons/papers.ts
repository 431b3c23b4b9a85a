export const PAPERS_ICONS = ["papers"] as const;
