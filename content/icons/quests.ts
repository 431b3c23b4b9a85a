export const QUESTS_ICONS = [
  "scroll-unfurled",
  "wanted-reward",
  "rat",
  "locked-chest",
  "present",
  "basket",
  "spyglass",
  "pay-money",
  "hooded-figure",
  "check-mark",
  "cancel",
  "sands-of-time",
] as const;
