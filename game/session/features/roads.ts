import type { Feature } from "./feature.ts";

export const roads: Feature = {};
