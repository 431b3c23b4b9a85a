import type { Feature } from "./feature.ts";

export const scenes: Feature = {};
