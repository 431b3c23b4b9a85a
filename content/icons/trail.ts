export const TRAIL_ICONS = ["burning-book", "clothesline"] as const;
