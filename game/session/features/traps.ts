import type { Feature } from "./feature.ts";

export const traps: Feature = {};
