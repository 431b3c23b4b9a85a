import type { Feature } from "./feature.ts";

export const delve: Feature = {};
