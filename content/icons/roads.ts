export const ROADS_ICONS = [
  "death-skull",
  "horned-reptile",
  "locked-chest",
  "ostrich",
  "round-star",
  "saddle",
  "sailboat",
  "scarab-beetle",
  "shoebill-stork",
] as const;
