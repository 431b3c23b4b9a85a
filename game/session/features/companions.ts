import type { Feature } from "./feature.ts";

export const companions: Feature = {};
