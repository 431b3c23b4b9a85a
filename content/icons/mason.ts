export const MASON_ICONS = [
  "axolotl",
  "barbute",
  "ceiling-barnacle",
  "cultist",
  "mole",
  "sad-crab",
  "spade-skull",
  "sparrow",
  "spider-face",
  "toad-teeth",
  "worm-mouth",
] as const;
