export const DELVE_ICONS = [
  "compass",
  "crowbar",
  "exit-door",
  "key",
  "mountain-climbing",
  "open-treasure-chest",
  "stairs",
  "stone-tablet",
] as const;
