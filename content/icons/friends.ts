export const FRIENDS_ICONS = ["candle-light", "wood-stick"] as const;
