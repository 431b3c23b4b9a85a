import type { Feature } from "./feature.ts";

export const papers: Feature = {};
