import type { Feature } from "./feature.ts";

export const crafts: Feature = {};
