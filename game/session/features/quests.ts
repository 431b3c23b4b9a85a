import type { Feature } from "./feature.ts";

export const quests: Feature = {};
