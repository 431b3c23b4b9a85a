/** Near enough to speak to someone, or to lay hands on them. */
export const REACH_TILES = 2;
