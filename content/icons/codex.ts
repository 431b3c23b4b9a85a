export const CODEX_ICONS = [] as const;
