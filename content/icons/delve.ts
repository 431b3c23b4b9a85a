export const DELVE_ICONS = [
  "crowbar",
  "mountain-climbing",
  "open-treasure-chest",
  "stairs",
  "stone-tablet",
] as const;
