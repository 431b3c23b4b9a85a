export const CODEX_ICONS = [
  "hearts",
  "padlock",
  "punch-blast",
  "rolling-dices",
  "silenced",
  "stone-tablet",
  "targeting",
] as const;
