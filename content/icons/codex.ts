export const CODEX_ICONS = [
  "hearts",
  "padlock",
  "punch-blast",
  "rolling-dices",
  "secret-door",
  "silenced",
  "targeting",
] as const;
