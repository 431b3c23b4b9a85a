export const TRAIL_ICONS = ["baby-bottle", "beehive", "burning-book", "clothesline", "sea-serpent"] as const;
