import type { Feature } from "./feature.ts";

export const sky: Feature = {};
